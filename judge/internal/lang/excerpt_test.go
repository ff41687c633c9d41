package lang

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var curly = NewSyntax(SlashComments, DoubleQuoted, OneCharacter)

func TestAnAccessIsNamedOnlyIfOneCanBeMeant(t *testing.T) {
	for line, want := range map[string]string{
		`dp[i] = dp[i-1] + 1; // a[0]`: "dp",
		`x = this.f("]", 1).rows[i];`:  `this.f("]", 1).rows`,
		`if(ok)x=(int)a[i];`:           "a",
		`if(ok)a[i]++;`:                "a",
		`y = grid[i][0];`:              "grid",
		`y = grid[0][j];`:              "grid[0]",
		`y = 数组[i];`:                   "数组",
		`y = grid[i][j];`:              "",
		`dp[i] = a[i];`:                "",
		`    .rows[i];`:                "",
	} {
		if got := AccessOf(curly.Excerpt(line).Subscripts(), 6, 6).Name; got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
	for line, want := range map[string]bool{`a[i] = 1;`: true, `a[i] == 1`: false, `a[i] += 1;`: false} {
		if got := AccessOf(curly.Excerpt(line).Subscripts(), 6, 6).Writes; got != want {
			t.Errorf("%s: writes is %v", line, got)
		}
	}
}

func TestDivisor(t *testing.T) {
	for line, want := range map[string]string{
		`x = a / b.size() + c % 10;`: "b.size()",
		`x = a / (n - 1);`:           "(n - 1)",
		`x %= m; // a / b`:           "m",
		`x /= a + b;`:                "",
		`x = a / b / c;`:             "",
		`x = a / (int) b;`:           "",
		`x = a / p->next->val;`:      "p->next->val",
		`x = a / std::gcd(a, b);`:    "std::gcd(a, b)",
		`x = a / -b;`:                "",
	} {
		if got := curly.Excerpt(line).Divisor(); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestCallsAndLines(t *testing.T) {
	source := curly.Excerpt("// get(0)\nx = rows.get(i).get(f(a, b), \",\") + get();\n")
	want := []Call{{"rows", "get", []string{"i"}}, {"rows.get(i)", "get", []string{"f(a, b)", `","`}}, {"", "get", nil}}
	if got := source.Line(2).Calls("get"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
	if got := source.LinesWith(regexp.MustCompile(`get`)); !reflect.DeepEqual(got, []int{2}) {
		t.Errorf("got lines %v", got)
	}
}

func TestWhatIsQuotedIsInTheLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune(`af1.,[](){}/%= "'对`)), 0, 20, -1).Draw(t, "line")
		line := curly.Excerpt(text).Line(1)
		quoted := []string{line.Divisor()}
		for _, subscript := range line.Subscripts() {
			quoted = append(quoted, subscript.Name+"[", subscript.Index)
		}
		for _, call := range line.Calls("f") {
			quoted = append(append(quoted, call.Receiver), call.Arguments...)
		}
		for _, part := range quoted {
			if !strings.Contains(text, part) {
				t.Fatalf("%q is not in the line", part)
			}
		}
	})
}
