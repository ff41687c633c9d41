package cpp

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
)

func idiom() lang.Idiom {
	idiom := native.Idiom()
	idiom.Generics = true
	idiom.Min, idiom.Max = "min(%s, %s)", "max(%s, %s)"
	idiom.Lengths = []string{"(int)%s.size()"}
	idiom.Empties, idiom.Presents = []string{"%s.empty()", "!%s"}, []string{"!%s.empty()", "%s"}
	idiom.Sorts = []string{"sort(%[1]s.begin(), %[1]s.end())"}
	idiom.Additions = []string{"%s.push_back(%s)", "%s.push(%s)", "%s.insert(%s)"}
	idiom.Nothings = []string{"{}", "true"}
	idiom.Kin = append(idiom.Kin, "front back", "push_back push_front", "pop_back pop_front", "first second",
		"lower_bound upper_bound", "greater less", "min_element max_element", "begin end", "set multiset",
		"unordered_map map", "unordered_set set", "sort stable_sort", "stoi stoll", "find rfind")
	idiom.Rewrites = slices.Concat(idiom.Rewrites,
		lang.Rewrites(0.4, "sort($x.begin(), $x.end())", "sort($x.rbegin(), $x.rend())"),
		lang.Rewrites(0.5, "sort($x.rbegin(), $x.rend())", "sort($x.begin(), $x.end())"),
		lang.Rewrites(0.3, "sort($a, $b)", "sort($a, $b, greater<>())"),
		lang.Rewrites(0.3, "sort($a, $b, $s)", "sort($a, $b)"),
		lang.Rewrites(0.5, "sort($n, $n + $a)", "sort($n + 1, $n + $a + 1)"),
		lang.Rewrites(0.6, "priority_queue<$s> $n;", "priority_queue<$s, vector<$s>, greater<>> $n;"),
		lang.Rewrites(0.6, "$x.size() -", "(int)$x.size() -"),
		lang.Rewrites(1, "accumulate($a, $b, 0)", "accumulate($a, $b, 0LL)"),
		lang.Rewrites(0.5, "auto $n :", "auto& $n :"),
		lang.Rewrites(0.3, "> $n,", ">& $n,"),
		lang.Rewrites(0.3, "> $n)", ">& $n)"),
		lang.Rewrites(0.3, ">> $n,", ">>& $n,"),
		lang.Rewrites(0.3, ">> $n) {", ">>& $n) {"),
		lang.Rewrites(0.08, "int $n,", "int& $n,"),
		lang.Rewrites(0.08, "int $n)", "int& $n)"),
		lang.Rewrites(0.3, "cin >> $n;", "getline(cin, $n);"),
		lang.Rewrites(0.5, "getline(cin,", "getline(cin >> ws,"),
		lang.Rewrites(0.3, "<< endl", `<< " "`, ""),
		lang.Rewrites(0.3, `<< " ";`, "<< endl;"),
		lang.Rewrites(0.2, "<< $x << $y", `<< $x << " " << $y`),
		lang.Rewrites(0.2, "<< $x;", "<< $x << endl;", `<< $x << " ";`),
		lang.Rewrites(1.5, "cout << setprecision(", "cout << fixed << setprecision("),
		lang.Rewrites(0.5, "cout << $x <<", "cout <<"),
		lang.Rewrites(0.5, "$x.erase($a)", "$x.erase($x.find($a))"),
	)
	idiom.Undos = slices.Concat(idiom.Undos,
		lang.Rewrites(1, "$x.push_back($a)", "$x.pop_back()"),
		lang.Rewrites(1, "$x.insert($a)", "$x.erase($a)"),
		lang.Rewrites(1, "$x.top()", "$x.pop()"),
		lang.Rewrites(1, "$x.front()", "$x.pop()"),
		lang.Rewrites(0.5, "$x.push_back($a)", "$x.clear()"),
	)
	return idiom
}
