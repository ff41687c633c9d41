package java

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var idiom = lang.Idiom{
	Typed: true, Generics: true,
	And: "&&", Or: "||", ElseIf: "else if", Not: "!(%s)", If: "if (%s) %s",
	Min: "Math.min(%s, %s)", Max: "Math.max(%s, %s)", Abs: "Math.abs(%s)",
	Lengths:   []string{"%s.length"},
	Empties:   []string{"%s == null", "%s.length == 0", "%s.isEmpty()"},
	Presents:  []string{"%s != null", "!%s.isEmpty()"},
	Sorts:     []string{"java.util.Arrays.sort(%s)"},
	WideCasts: []string{"(long) %s"}, RealCasts: []string{"(double) %s"},
	Largest: []string{"Integer.MAX_VALUE"}, Smallest: []string{"Integer.MIN_VALUE"},
	Nothings: []string{"null", "true", "false", `""`, "new java.util.ArrayList<>()"},
	Null:     "null", Additions: []string{"%s.add(%s)", "%s.push(%s)", "%s.offer(%s)"},
	Kin: []string{
		"ceil floor round", "MAX_VALUE MIN_VALUE", "pollFirst pollLast", "peekFirst peekLast", "addFirst addLast",
		"removeFirst removeLast", "getFirst getLast", "offerFirst offerLast", "peek pop", "peek poll", "push add",
		"indexOf lastIndexOf", "toLowerCase toUpperCase", "print println", "next nextLine", "getKey getValue",
		"floorKey ceilingKey lowerKey higherKey", "isDigit isLetter isLetterOrDigit", "HashMap TreeMap",
		"HashSet TreeSet", "startsWith endsWith", "put putIfAbsent", "firstKey lastKey", "Integer Long",
	},
	Rewrites: slices.Concat(
		lang.Rewrites(0.4, "$x == $y", "$x.equals($y)"),
		lang.Rewrites(0.4, "$x != $y", "!$x.equals($y)"),
		lang.Rewrites(0.6, ".add($n)", ".add(new java.util.ArrayList<>($n))"),
		lang.Rewrites(0.4, ".remove($n)", ".remove(Integer.valueOf($n))"),
		lang.Rewrites(0.6, "PriorityQueue<>()", "PriorityQueue<>(java.util.Collections.reverseOrder())"),
		lang.Rewrites(0.6, "-> $x - $y", "-> Integer.compare($x, $y)"),
		lang.Rewrites(0.8, "1 <<", "1L <<"),
		lang.Rewrites(0.5, "$x ^ 2", "$x * $x"),
		lang.Rewrites(0.3, "$x / $y", "($x + $y - 1) / $y"),
		lang.Rewrites(0.3, "$x % $y", "Math.floorMod($x, $y)"),
		lang.Rewrites(0.3, "static", ""),
		lang.Rewrites(0.2, "$x.charAt($a)", "($x.charAt($a) - '0')"),
	),
	Widenings: []lang.Widening{
		{From: "int", To: "long", Back: "(int) (%s)", Along: map[string]string{
			"nextInt": "nextLong", "Integer": "Long", "parseInt": "parseLong",
		}},
		{From: "int", To: "double", Real: true, Along: map[string]string{"nextInt": "nextDouble"}},
		{From: "float", To: "double", Real: true, Along: map[string]string{"nextFloat": "nextDouble"}},
	},
	Undos: slices.Concat(
		lang.Rewrites(1, "$x.add($a)", "$x.remove($x.size() - 1)"),
		lang.Rewrites(0.5, "$x.add($a)", "$x.remove($a)", "$x.clear()"),
		lang.Rewrites(1, "$x.append($a)", "$x.deleteCharAt($x.length() - 1)"),
		lang.Rewrites(1, "$x = true", "$x = false"),
		lang.Rewrites(0.7, "$x.contains($a)", "$x.add($a)"),
	),
}
