package java

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/value"
)

func TestAnErrorOnTheFirstLineShowsOnlyWhatWasWritten(t *testing.T) {
	for _, source := range []string{"class Solution { int f() { return x; } }", "int f() { return x; }"} {
		line, _, _ := strings.Cut(complete(value.Signature{Function: value.Function{Name: "f"}}, source), "\n")
		log := func(line string) string {
			return "Solution.java:1: error: cannot find symbol\n" + line + "\n" + strings.Repeat(" ", strings.Index(line, "x;")) + "^\n1 error\n"
		}
		if got := hidePreamble(log(line)); got != log(source) {
			t.Errorf("got\n%swant\n%s", got, log(source))
		}
	}
}
