package mend_test

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/mend"
)

// marked is a place with its right text and its wrong one.
var marked = regexp.MustCompile(`(?s)«(.*?)¦(.*?)»`)

func parse(language, source string) *mend.Program {
	l, _ := registry.Find(language)
	return mend.Parse(l.Syntax.Clean(source), l)
}

// mending finds the edit that turns the wrong form of a marked source into the right one.
func mending(t *testing.T, language, text string, clues mend.Clues) (*mend.Program, mend.Edit) {
	t.Helper()
	wrong, right := marked.ReplaceAllString(text, "$2"), marked.ReplaceAllString(text, "$1")
	p := parse(language, wrong)
	for _, edit := range p.Edits(t.Context(), clues) {
		if p.ApplyTo(wrong, edit) == right {
			return p, edit
		}
	}
	t.Errorf("no edit mends this %s:\n%s", language, text)
	return p, mend.Edit{}
}

func TestEditsMendTheUsualMistakes(t *testing.T) {
	const function = "int f(int n, int *a) {\n%s\n}\n"
	for language, texts := range map[string][]string{
		"python": {
			"def f(a, n):\n    return a[«n - 1¦n»]\n",
			"for i in range(«1, n + 1¦n»):\n    print(i)\n",
			"def f(n):\n    return n «//¦/» 2\n",
			"def f(a):\n    s = 0\n    for x in a:\n        s += x\n«    ¦        »return s\n",
			"def f(a):\n    s = 0\n    for x in a:\n        t = x\n«        ¦    »s += t\n    return s\n",
			"def f(a):\n    for x in a:\n        if x: return True\n«    return¦        else:\n            return» False\n",
			"def f(a):\n«    if not a: return 0\n¦»    return a[0]\n",
			"def f(a, s):\n    while «s and ¦»s[-1] < a:\n        s.pop()\n",
			"def f(a):\n    i = 0\n    while i < a:\n        print(i)\n«        i += 1\n¦»",
			"def f(a):\n    «return a¦print(a)»\n",
			"def f(n, m):\n    return «[[0] * m for _ in range(n)]¦[[0] * m] * n»\n",
			"def f(a):\n    if a > 2: b = 1\n    «elif¦if» a > 1: b = 2\n",
			"def f(a):\n    for i in a:\n        for j in a:\n            print(a[«j¦i»])\n",
			"def f(p):\n    p.append(1)\n    f(p)\n«    p.pop()\n¦»",
			"a = 1\r\n# 注释\r\nprint(a «<=¦<» 2)\r\n",
		},
		"c": {
			"int main() {\n  «long long¦int» s, n;\n  int k;\n  scanf(\"%d «%lld¦%d»\", &k, &n);\n}\n",
			"int main() {\n  int a;\n  printf(\"«%lld¦%d»\", «(long long)¦»a * a);\n}\n",
			"int main() {\n  int s« = 0¦», i;\n  s += 1;\n}\n",
			"#define N «1005¦100»\nint a[N];\n",
			strings.Replace(function, "%s", "  for (int i = 0; i < n; i++)«¦;»\n    a[0]++;", 1),
			strings.Replace(function, "%s", "  if (n «==¦=» 1) return 0;", 1),
			strings.Replace(function, "%s", "  if (n)« {¦»\n    a[0]++;\n    a[1]++;«\n  }¦»", 1),
			strings.Replace(function, "%s", "  return «(¦»n + a[0]«)¦» / 2;", 1),
			strings.Replace(function, "%s",
				"  switch (n) {\n  case 1:\n    n++;«\n    break;¦»\n  case 2:\n    n--;\n  }", 1),
		},
		"cpp": {
			"int f(int n) {\n  vector<int> dp(n« + 1¦»);\n  return dp[n];\n}\n",
			"void f(vector<int>& a) {\n  sort(a.begin(), a.end(), [](int x, int y) { return x «<¦<=» y; });\n}\n",
		},
		"java": {
			"class A {\n  int f(int[] a) {\n    «long¦int» s = a[0];\n    return «(int) (s)¦s»;\n  }\n}\n",
			"class A {\n  boolean f(String a, String b) {\n    return a«.equals(b)¦ == b»;\n  }\n}\n",
		},
		"javascript": {
			"const f = (a) => {\n  a.sort(«(a, b) => a - b¦»)\n  return a\n}\n",
			"function f(a) {\n  let m = «-Infinity¦0»\n  return m\n}\n",
		},
		"go": {
			"func f(a []int) int {\n\tif a[0] > 1 {\n\t\ta[1]++\n\t}« else ¦\n\t»if a[0] > 0 {\n\t\ta[2]++\n\t}\n\treturn 0\n}\n",
			"func f(a []int, lo, hi int) int {\n\treturn a[«hi¦lo»]\n}\n",
		},
		"rust": {
			"fn f(n: usize) {\n    for i in 0«..=¦..»n {\n        g(i);\n    }\n}\n",
			"fn f() {\n    let v: Vec<«i64¦i32»> = read();\n}\n",
		},
	} {
		for _, text := range texts {
			mending(t, language, text, mend.Clues{})
		}
	}
}

func TestEditsCopyOnlyFromClues(t *testing.T) {
	for text, clues := range map[string]mend.Clues{
		`print("Sum«: ¦=»%d" % s)`:     {Outputs: []mend.Output{{Expected: "Sum: 3\n", Actual: "Sum=3\n"}}},
		`print("«Possible¦Posible»")`:  {Statement: "Print Possible if it can be done."},
		`print(s % «1000000007¦1007»)`: {Statement: "Give it modulo $10^9+7$."},
	} {
		mending(t, "python", text, clues)
		wrong, right := marked.ReplaceAllString(text, "$2"), marked.ReplaceAllString(text, "$1")
		p := parse("python", wrong)
		edits := p.Edits(t.Context(), mend.Clues{})
		if slices.ContainsFunc(edits, func(edit mend.Edit) bool { return p.Apply(edit) == right }) {
			t.Errorf("%s is mended with no clue", text)
		}
	}
}

func TestEditsReadNoVariableBeforeItIsSet(t *testing.T) {
	for filling, want := range map[string]bool{"": false, "  a[0] = 1;\n": true} {
		p := parse("c", "int main() {\n  int a[9];\n"+filling+"  int s = 4;\n  a[1] = s;\n}\n")
		reads := slices.ContainsFunc(p.Edits(t.Context(), mend.Clues{}), func(edit mend.Edit) bool {
			return strings.Contains(p.Apply(edit), "s = a[0]")
		})
		if reads != want {
			t.Errorf("after %q, an edit reads the array: %v", filling, reads)
		}
	}
}

func TestEditsAreDescribed(t *testing.T) {
	for text, want := range map[string]string{
		"a = 1\nif a «<=¦<» 2:\n    a = 3\n":                      "on line 2, change `if a < 2:` to `if a <= 2:`",
		"a = 1\n«¦print(a)\n»a += 2\n":                            "on line 2, remove `print(a)`",
		"def f(a):\n«    if not a: return 0\n¦»    return a[0]\n": "after line 1, add `if not a: return 0`",
		"for x in a:\n    s = x\n«¦    »print(s)\n":               "move `print(s)` from line 3 out of the block of line 1, to after it",
	} {
		p, edit := mending(t, "python", text, mend.Clues{})
		if got := p.Describe(edit); got.En != want || !strings.Contains(got.Zh, "行") {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
}

func TestNoEditLeavesAnOperationThatDoesNothing(t *testing.T) {
	const source = "def f(a, b):\n    return a // 2 + 2 * b - 1\n"
	p, idle := parse("python", source), regexp.MustCompile(`// 1 \+ 2|\+ 1 \* b|b - 0`)
	for _, edit := range p.Edits(t.Context(), mend.Clues{}) {
		if edited := p.Apply(edit); idle.MatchString(edited) {
			t.Errorf("an edit gives %s", edited)
		}
	}
	for _, text := range []string{"print(a«¦ // 2» + b)", "print(a + «¦2 * »b)"} {
		mending(t, "python", text, mend.Clues{})
	}
}

func TestChangedLinesAreThoseThatDiffer(t *testing.T) {
	for text, want := range map[string][]int{
		"a = b = 1\nif (a«¦\n    and b»): print(a)\n":                       {2, 3},
		"a = b = 1\nprint(«b¦a» -\n    «a¦b»)\n":                            {2, 3},
		"def f(a):\n    # 注释\n«    if not a: return 0\n¦»    return a[0]\n": {2},
	} {
		p, edit := mending(t, "python", text, mend.Clues{})
		if got := p.ChangedLines(edit); !slices.Equal(got, want) {
			t.Errorf("the lines of %q are %v, want %v", text, got, want)
		}
	}
}

func TestListingEditsEndsWithItsContext(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	p := parse("c", "int f(int a) {"+strings.Repeat("if (a) ", 1900)+"a++;}")
	if edits := p.Edits(ended, mend.Clues{}); len(edits) > 100 {
		t.Errorf("it went on to list %d edits", len(edits))
	}
}

func TestLinesHoldCode(t *testing.T) {
	source := "#include <stdio.h>\n\n// a < b\nint main()\n{\n  /* x\n  y */\n  puts(\"}\");\n  }\n"
	var got []int
	for _, line := range parse("c", source).Lines() {
		got = append(got, line.Number)
	}
	if !slices.Equal(got, []int{4, 8}) {
		t.Errorf("got %v", got)
	}
}

// A source need not even compile to be parsed, as macros can make anything of it.
func TestDamagedSourcesAreEditedSafely(t *testing.T) {
	hasIdiom := func(l lang.Language) bool { return !l.Idiom.IsZero() }
	paths, err := filepath.Glob("../../diagnose/testdata/mistakes/*/*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found %v: %v", paths, err)
	}
	rapid.Check(t, func(t *rapid.T) {
		content, err := os.ReadFile(rapid.SampledFrom(paths).Draw(t, "path"))
		if err != nil {
			t.Fatal(err)
		}
		source := marked.ReplaceAllString(string(content), "$1")
		for range rapid.IntRange(0, 4).Draw(t, "cuts") {
			start := rapid.IntRange(0, len(source)).Draw(t, "start")
			end := rapid.IntRange(start, min(start+30, len(source))).Draw(t, "end")
			source = source[:start] + rapid.SampledFrom([]string{"", "{", ")", ";", "\n", " else ", "'"}).Draw(t,
				"with") + source[end:]
		}
		source = strings.ToValidUTF8(source, "")
		p := parse(rapid.SampledFrom(registry.All()).Filter(hasIdiom).Draw(t, "language").ID, source)
		for _, line := range p.Lines() {
			if first, last := p.Region(line.Number); first > line.Number || last < line.Number {
				t.Fatalf("the region of line %d is %d to %d", line.Number, first, last)
			}
		}
		clues := mend.Clues{Outputs: []mend.Output{{Expected: "a: 1\n", Actual: "A 1"}}}
		for _, edit := range p.Edits(t.Context(), clues) {
			if len(p.ChangedLines(edit)) == 0 && p.Apply(edit) != p.Apply(mend.Edit{}) || p.Describe(edit).IsZero() {
				t.Fatalf("%+v says nothing of itself", edit)
			}
			if whole, byLines := p.Apply(edit),
				p.ApplyTo(source, edit); strings.TrimSpace(whole) != strings.TrimSpace(byLines) {
				t.Fatalf("one edit gives\n%s\nand\n%s", whole, byLines)
			}
		}
	})
}
