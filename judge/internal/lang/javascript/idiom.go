package javascript

import (
	"regexp"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var idiom = lang.Idiom{
	Layout: lang.ByLine,
	And:    "&&", Or: "||", ElseIf: "else if", Not: "!(%s)", If: "if (%s) %s",
	Min: "Math.min(%s, %s)", Max: "Math.max(%s, %s)", Abs: "Math.abs(%s)",
	Lengths: []string{"%s.length"}, Empties: []string{"!%s", "%s.length === 0"}, Presents: []string{"%s", "%s.length"},
	Sorts:   []string{"%s.sort((a, b) => a - b)"},
	Largest: []string{"Infinity"}, Smallest: []string{"-Infinity"},
	Nothings: []string{"[]", "null", "true", "false", `""`},
	Null:     "null", Additions: []string{"%s.push(%s)", "%s.add(%s)"},
	Undefined:   regexp.MustCompile(`(\w+) is not defined`),
	Definitions: []string{"let %s = 0", "let %s = []"}, Receiver: "this.",
	Kin: []string{
		"pop shift", "push unshift", "ceil floor round trunc", "some every", "slice splice", "indexOf lastIndexOf",
		"toLowerCase toUpperCase", "MAX_SAFE_INTEGER MIN_SAFE_INTEGER", "keys values", "of in", "length size",
		"parseInt parseFloat", "Number BigInt", "substr substring", "replace replaceAll", "has get",
	},
	Rewrites: slices.Concat(
		lang.Rewrites(3, ".sort()", ".sort((a, b) => a - b)"),
		lang.Rewrites(1, ".sort()", ".sort((a, b) => b - a)", ".sort((a, b) => a[0] - b[0])"),
		lang.Rewrites(1.5, "$x / $y", "Math.floor($x / $y)"),
		lang.Rewrites(0.5, "$x / $y", "Math.ceil($x / $y)", "Math.trunc($x / $y)"),
		lang.Rewrites(1.5, "$x /= $y", "$x = Math.floor($x / $y)"),
		lang.Rewrites(0.7, ".push($n)", ".push([...$n])"),
		lang.Rewrites(0.04, "= $n", "= [...$n]"),
		lang.Rewrites(2, ".fill(new Array($a).fill($b))", ".fill().map(() => new Array($a).fill($b))"),
		lang.Rewrites(2, ".fill(Array($a).fill($b))", ".fill().map(() => Array($a).fill($b))"),
		lang.Rewrites(2, ".fill([])", ".fill().map(() => [])"),
		lang.Rewrites(0.3, "Array($a)", "Array($a).fill(0)"),
		lang.Rewrites(0.6, ".split($a)", ".split($a).map(Number)"),
		lang.Rewrites(0.3, ".split($a)", ".trim().split($a)"),
		lang.Rewrites(3, ".map(parseInt)", ".map(Number)"),
		lang.Rewrites(2, "Number.MIN_VALUE", "-Infinity"),
		lang.Rewrites(0.4, "if ($x)", "if ($x !== undefined)"),
		lang.Rewrites(0.3, "!$x", "$x === undefined"),
		lang.Rewrites(0.15, "+= $x", "+= Number($x)"),
		lang.Rewrites(0.1, "$x + $y", "Number($x) + Number($y)"),
		lang.Rewrites(0.3, "||", "??"),
		lang.Rewrites(0.8, "^", "**"),
		lang.Rewrites(0.3, "for ($n =", "for (let $n ="),
		lang.Rewrites(0.3, "console.log($a)", "return $a"),
	),
	Undos: slices.Concat(
		lang.Rewrites(1, "$x.push($a)", "$x.pop()"),
		lang.Rewrites(1, "$x.add($a)", "$x.delete($a)"),
		lang.Rewrites(1, "$x = true", "$x = false"),
		lang.Rewrites(0.7, "$x.has($a)", "$x.add($a)"),
	),
}
