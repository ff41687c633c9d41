package golang

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var idiom = lang.Idiom{
	Layout: lang.ByLine, BareHeaders: true, Typed: true,
	And: "&&", Or: "||", ElseIf: "else if", Not: "!(%s)", If: "if %s { %s }",
	Min: "min(%s, %s)", Max: "max(%s, %s)", Abs: "max(%[1]s, -(%[1]s))",
	Lengths: []string{"len(%s)"},
	Empties: []string{"len(%s) == 0", "%s == nil"}, Presents: []string{"len(%s) > 0", "%s != nil"},
	Sorts:   []string{"sort.Ints(%s)"},
	Largest: []string{"1 << 60"}, Smallest: []string{"-1 << 60"},
	Nothings: []string{"nil", "true", "false", `""`},
	Null:     "nil", Additions: []string{"%[1]s = append(%[1]s, %[2]s)"},
	Kin: []string{
		"Ceil Floor Round", "Min Max", "MaxInt MinInt", "MaxInt32 MinInt32", "MaxInt32 MaxInt64", "MinInt32 MinInt64",
		"Front Back", "PushFront PushBack", "MoveToFront MoveToBack", "Print Println", "ToLower ToUpper",
		"Index LastIndex", "HasPrefix HasSuffix",
	},
	Rewrites: slices.Concat(
		lang.Rewrites(0.5, ":=", "="),
		lang.Rewrites(0.6, "append($x, $n)", "append($x, append($n[:0:0], $n...))"),
		lang.Rewrites(0.8, "for $n := range", "for _, $n := range"),
		lang.Rewrites(0.5, "make([]$a, $b)", "make([]$a, 0, $b)"),
		lang.Rewrites(1, "float64($x / $y)", "float64($x) / float64($y)"),
		lang.Rewrites(0.3, "$x / $y", "($x + $y - 1) / $y"),
		lang.Rewrites(0.5, "$x ^ 2", "$x * $x"),
		lang.Rewrites(2, "Scan($n)", "Scan(&$n)"),
		lang.Rewrites(0.4, "func ($n $x)", "func ($n *$x)"),
	),
	Widenings: []lang.Widening{
		{From: "int32", To: "int64"}, {From: "int16", To: "int64"}, {From: "float32", To: "float64", Real: true},
	},
	Undos: slices.Concat(
		lang.Rewrites(1, "$x = append($x, $a)", "$x = $x[:len($x)-1]"),
		lang.Rewrites(1, "$x = true", "$x = false"),
	),
}
