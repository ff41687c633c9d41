package rust

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var idiom = lang.Idiom{
	BareHeaders: true, Typed: true, Generics: true,
	And: "&&", Or: "||", ElseIf: "else if", Not: "!(%s)", If: "if %s { %s }",
	Min: "std::cmp::min(%s, %s)", Max: "std::cmp::max(%s, %s)", Abs: "(%s).abs()",
	Lengths: []string{"%s.len()"}, Empties: []string{"%s.is_empty()"}, Presents: []string{"!%s.is_empty()"},
	Sorts:   []string{"%s.sort()"},
	Largest: []string{"i32::MAX", "i64::MAX"}, Smallest: []string{"i32::MIN", "i64::MIN"},
	Nothings: []string{"Default::default()", "true"},
	Null:     "None", Additions: []string{"%s.push(%s)", "%s.insert(%s)"},
	Kin: []string{
		"ceil floor round", "MAX MIN", "pop_front pop_back", "push_front push_back", "front back", "first last",
		"any all", "is_some is_none", "to_lowercase to_uppercase", "find rfind", "position rposition",
		"keys values", "print println", "skip take", "sum product",
	},
	Rewrites: slices.Concat(
		lang.Rewrites(1.2, "..", "..="),
		lang.Rewrites(1, "..=", ".."),
		lang.Rewrites(0.3, "in $a..$b {", "in ($a..$b).rev() {"),
		lang.Rewrites(0.3, "in $a..=$b {", "in ($a..=$b).rev() {"),
		lang.Rewrites(0.5, ".rev()", ""),
		lang.Rewrites(0.2, ".iter()", ".iter().rev()", ".iter().skip(1)"),
		lang.Rewrites(0.4, ".sort()", ".sort_by(|a, b| b.cmp(a))"),
		lang.Rewrites(0.6, "$x.cmp(&$y)", "$y.cmp(&$x)"),
		lang.Rewrites(0.6, "$x.cmp($y)", "$y.cmp($x)"),
		lang.Rewrites(0.3, "$x / $y", "($x + $y - 1) / $y"),
		lang.Rewrites(0.3, "$x % $y", "$x.rem_euclid($y)"),
		lang.Rewrites(0.2, "$x - $y", "$x.saturating_sub($y)"),
		lang.Rewrites(1, "($x / $y) as f64", "$x as f64 / $y as f64"),
		lang.Rewrites(1, "($x * $y) as i64", "$x as i64 * $y as i64"),
		lang.Rewrites(1, "($x + $y) as i64", "$x as i64 + $y as i64"),
		lang.Rewrites(0.4, "let $n =", "$n ="),
		lang.Rewrites(0.2, "let mut $n =", "$n ="),
	),
	Widenings: []lang.Widening{
		{From: "i32", To: "i64", Back: "(%s) as i32"}, {From: "u32", To: "u64"}, {From: "i64", To: "i128"},
		{From: "f32", To: "f64", Real: true},
	},
	Undos: slices.Concat(
		lang.Rewrites(1, "$x.push($a)", "$x.pop()"),
		lang.Rewrites(1, "$x = true", "$x = false"),
		lang.Rewrites(0.5, "$x.read_line(&mut $n)", "$n.clear()"),
	),
}
