package draw_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/server/internal/web/draw"
)

func marked(e draw.Excerpt) string { return e.Before + "«" + e.Mark + "»" + e.After }

func TestFirstDifference(t *testing.T) {
	for _, c := range []struct{ expected, actual, want string }{
		{`true`, `false`, `«true» «false» []`},
		{`[10,25,3]`, `[10,26,4]`, `[10,«25»,3] [10,«26»,4] [1]`},
		{`[[1,2],[3,4]]`, `[[1,2],[3,5]]`, `[[1,2],[3,«4»]] [[1,2],[3,«5»]] [1 1]`},
		{`[1,2,30]`, `[1,2]`, `[1,2«,30»] [1,2«]» [2]`},
		{`[]`, `[7]`, `[«]» [«7»] [0]`},
		{`9007199254740993`, `9007199254740992`, `«9007199254740993» «9007199254740992» []`},
		{`["a,]\"","xy"]`, `["a,]\"","xz"]`, `["a,]\"","x«y»"] ["a,]\"","x«z»"] [1]`},
		{`"对拍"`, `"对拼"`, `"对«拍»" "对«拼»" []`},
		{`[0.333333333,2.5]`, `[0.33333,2.6]`, `[0.333333333,«2.5»] [0.33333,«2.6»] [1]`},
		{`1.5`, `NaN`, `«1.5» «NaN» []`},
		{`[1,2]`, `[1,2]`, ``},
	} {
		got := ""
		if d := draw.FirstDifference(c.expected, c.actual); d != nil {
			got = fmt.Sprint(marked(d.Expected), " ", marked(d.Actual), " ", d.Path)
		}
		if got != c.want {
			t.Errorf("%s against %s gives %s, want %s", c.expected, c.actual, got, c.want)
		}
	}
}

func TestADistantDifferenceIsBroughtIntoView(t *testing.T) {
	ones := strings.Repeat("1,", 10_000)
	d := draw.FirstDifference("["+ones+"2,"+ones+"1]", "["+ones+"3,"+ones+"1]")
	if e := d.Actual; e.Mark != "3" || !e.CutBefore || !e.CutAfter || len(marked(e)) > 1000 || d.Path[0] != 10_000 {
		t.Errorf("got %+v", d)
	}
}

// An answer may have been cut anywhere.
func TestExcerptsAreWholeCharactersOfAnyText(t *testing.T) {
	text := rapid.StringOfN(rapid.RuneFrom([]rune(`[],"\1-对拼`)), 0, 400, -1)
	rapid.Check(t, func(t *rapid.T) {
		shared := text.Draw(t, "shared")
		expected, actual := shared+text.Draw(t, "expected"), shared+text.Draw(t, "actual")
		d := draw.FirstDifference(expected, actual)
		if (d == nil) != (expected == actual) {
			t.Fatalf("the difference is %+v", d)
		}
		if d == nil {
			return
		}
		for whole, e := range map[string]draw.Excerpt{expected: d.Expected, actual: d.Actual} {
			if !strings.Contains(whole, e.Before+e.Mark+e.After) || !utf8.ValidString(marked(e)) {
				t.Fatalf("%q is no part of %q", marked(e), whole)
			}
		}
	})
}
