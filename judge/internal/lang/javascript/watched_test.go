package javascript

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

func TestAnEventIsBlamedOnlyIfTheAnswerShowsIt(t *testing.T) {
	for _, c := range []struct{ what, expected, actual, cause string }{
		{"unsafe", "1 9007199254740993", "1 9007199254740992", "beyond-safe-integer"},
		{"unsafe", "[1000000000000000000001]", "[1e+21]", "beyond-safe-integer"},
		{"unsafe", "9007199254740993", "4007199254740993", ""},
		{"unsafe", "3", "4", ""},
		{"unsafe", "9007199254740993", "", ""},
		{"nan", "3", "NaN", "nan"},
		{"nan", "3", "4", ""},
		{"nan", "NaN 3", "NaN 4", ""},
		{"undefined", "3", "undefined", ""},
	} {
		w := readWatched([]byte(`{"what":"`+c.what+`","line":1,"text":"a + b"}`), syntax.Excerpt("a + b"))
		cause := ""
		for _, found := range w.wrongAnswer(lang.Failure{Expected: c.expected, Actual: c.actual}) {
			cause = found.Cause
		}
		if cause != c.cause {
			t.Errorf("%+v: the cause is %q", c, cause)
		}
	}
}
