package slip_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/internal/slip"
)

var syntax = lang.NewSyntax(lang.SlashComments, lang.DoubleQuoted, lang.OneCharacter)

func TestSlipsAreNamedWithTheirLine(t *testing.T) {
	const yesOrNo = "read();\nif (ok) puts(\"Yes\");\nelse puts(\"NO\");"
	for _, c := range []struct {
		source, expected, actual, cause string
		line                            int
	}{
		{"// \"Enter\"\nprintf(\"Enter a: \");\nprintf(\"%d\\n\", a);", "3\n", "Enter a: 3\n", "prompt", 2},
		{"read();\nputs(\"请输入两个数：\");\nprintf(\"%d\", a);", "3\n", "请输入两个数：\n4", "prompt", 2},
		{"read();\nprintf(\"sum=%d\\n\", a);", "3\n", "sum=3\n", "extra-text", 2},
		{"printf(\"The sum of %d and %d is %d\", a, b, a+b);", "3\n", "The sum of 1 and 2 is 3", "extra-text", 1},
		{"f();\nprintf(\"debug %d\\n\", i);\nprintf(\"%d\", a);", "3\n", "debug 0\ndebug 1\n3", "extra-text", 2},
		{yesOrNo, "YES\n", "Yes\n", "letter-case", 2},
		{"f();\nprintf(\"%d \", a);", "1\n2\n", "1 2 ", "line-breaks", 2},
		{"f();\nprintf(\"%d\", a);", "1\n2\n", "12", "line-breaks", 2},
		{"f();\nprintf(\"%d\", a);", "1 2\n", "12", "spacing", 2},
		{"puts(\"x\");\nprintf(\"%f\", a);", "0.33\n", "0.333333", "precision", 2},
		{"print(a / b);", "2\n", "2.0", "precision", 1},
		{"f();\nprintf(\"Sum：%d\", a);", "Sum:3\n", "Sum：3", "punctuation", 2},
		{"print(list);", "1 2 3\n", "[1, 2, 3]", "punctuation", 1},
		{"print(a);", "Case 3\n", "3", "missing-text", 1},
		{"puts(\"ok\");\nputs(\"Imposible\");", "Impossible\n", "Imposible", "spelling", 2},
		{"f();", "3\n", "\n", "no-output", 0},

		// These are wrong answers, and no slips.
		{yesOrNo, "NO\n", "Yes\n", "", 0},
		{yesOrNo, "YES\n", "NO\n", "", 0},
		{"print(a);", "3\n", "4\n", "", 0},
		{"print(a);", "-3\n", "3\n", "", 0},
		{"print(a);", "2.40\n", "2\n", "", 0},
		{"print(a);", "2.4\n", "2.00\n", "", 0},
		{"print(a);", "abc\n", "abd\n", "", 0},
		{"print(a);", "*.*\n", ".*.\n", "", 0},
		{"puts(\"invalid input\");", "31\n", "invalid input\n", "", 0},
		{"puts(\"possible\");\nputs(\"impossible\");", "impossible\n", "possible\n", "", 0},
		{"print(a);", "1\n2\n", "1\n2\n2\n", "", 0},
	} {
		got, found := slip.Find(slip.Output{Source: c.source, Syntax: syntax, IO: native.IO(), Expected: c.expected, Actual: c.actual})
		if got.Cause != c.cause || got.Line != c.line || found && (got.Message.En == "" || got.Message.Zh == "") {
			t.Errorf("%q for %q gives %+v, want %q on line %d", c.actual, c.expected, got, c.cause, c.line)
		}
	}
}

func TestAWrongNumberIsNeverASlip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		numbers := rapid.SliceOfN(rapid.StringMatching(`-?[1-9][0-9]{0,3}`), 1, 6).Draw(t, "numbers")
		separator := rapid.SampledFrom([]string{" ", "\n"}).Draw(t, "separator")
		expected := strings.Join(numbers, separator)
		numbers[rapid.IntRange(0, len(numbers)-1).Draw(t, "at")] += "7"
		output := slip.Output{Source: `printf("%d", a);`, Syntax: syntax, IO: native.IO(), Expected: expected}
		output.Actual = strings.Join(numbers, rapid.SampledFrom([]string{" ", "\n", ", "}).Draw(t, "other"))
		if got, found := slip.Find(output); found {
			t.Fatalf("%q for %q gives %+v", output.Actual, expected, got)
		}
	})
}
