package native

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// Idiom is what C and C++ say alike.
func Idiom() lang.Idiom {
	return lang.Idiom{
		Typed: true,
		And:   "&&", Or: "||", ElseIf: "else if", Not: "!(%s)", If: "if (%s) %s",
		Min: "(%[1]s < %[2]s ? %[1]s : %[2]s)", Max: "(%[1]s > %[2]s ? %[1]s : %[2]s)", Abs: "abs(%s)",
		Empties: []string{"!%s"}, Presents: []string{"%s"},
		WideCasts: []string{"(long long)%s"}, RealCasts: []string{"(double)%s"},
		Largest: []string{"2147483647", "1000000000"}, Smallest: []string{"-2147483647 - 1", "-1000000000"},
		Nothings: []string{"NULL"},
		Null:     "NULL",
		Kin: []string{
			"ceil floor round", "abs fabs llabs", "fmin fmax", "toupper tolower", "isupper islower",
			"isdigit isalpha isalnum", "INT_MAX INT_MIN", "LLONG_MAX LLONG_MIN", "INT_MAX LLONG_MAX",
			"INT_MIN LLONG_MIN", "LONG_MAX LONG_MIN", "strlen sizeof", "strcpy strcat",
		},
		Rewrites: slices.Concat(
			lang.Rewrites(3, "scanf($a, $n)", "scanf($a, &$n)"),
			lang.Rewrites(2, "scanf($s, $x)", "scanf($s, &$x)"),
			lang.Rewrites(2, "scanf($a, $x, $s)", "scanf($a, &$x, $s)"),
			lang.Rewrites(3, "scanf($a, $x, $y)", "scanf($a, &$x, &$y)"),
			lang.Rewrites(2, "printf($a, &$x)", "printf($a, $x)"),
			lang.Rewrites(2, "while (scanf($s))", "while (scanf($s) != EOF)"),
			lang.Rewrites(0.6, "malloc($a)", "calloc(1, $a)"),
			lang.Rewrites(0.4, "malloc($a)", "malloc(($a) * sizeof(int))"),
			lang.Rewrites(0.5, "sizeof(int)", "sizeof(int *)"),
			lang.Rewrites(1, "memset($x, $a, $b)", "memset($x, $a, sizeof($x))"),
			lang.Rewrites(0.5, "$x ^ 2", "$x * $x"),
			lang.Rewrites(0.8, "1 <<", "1LL <<"),
			lang.Rewrites(0.3, "$x / $y", "($x + $y - 1) / $y"),
			lang.Rewrites(0.3, "static", ""),
			lang.Rewrites(0.3, "unsigned", ""),
			lang.Rewrites(0.4, `scanf("%s", $x)`, `scanf("%[^\n]", $x)`),
			lang.Rewrites(0.3, "($x == $y)", "(strcmp($x, $y) == 0)"),
		),
		Widenings: []lang.Widening{
			{From: "int", To: "long long", Along: map[string]string{"%d": "%lld", "abs": "llabs"}},
			{From: "short", To: "int", Along: map[string]string{"%hd": "%d"}},
			{From: "int", To: "double", Along: map[string]string{"%d": "%lf"}, Real: true},
			{From: "float", To: "double", Along: map[string]string{"%f": "%lf"}, Real: true},
		},
		Undos: slices.Concat(lang.Rewrites(1, "$x = true", "$x = false"), lang.Rewrites(1, "$x = 1", "$x = 0")),
	}
}
