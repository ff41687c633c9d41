package problems_test

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
)

func editorial(t *testing.T, p *problem.Problem, locale string) problem.Editorial {
	t.Helper()
	text := p.Editorials.In(locale)
	if strings.Contains(text, "```python") || strings.Contains(text, "```cpp") {
		t.Errorf("the editorial in %s holds code that nothing tests", locale)
	}
	return problem.ParseEditorial(text, p.Filed)
}

func codeNames(approach problem.Approach) (names []string) {
	for _, solution := range approach.Code {
		names = append(names, solution.Name)
	}
	return names
}

func TestEditorialsAreWholeInBothLanguages(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		en, zh := editorial(t, p, "en"), editorial(t, p, "zh")
		if len(en.Hints) < 2 || len(en.Approaches) == 0 {
			t.Fatalf("%d hints and %d approaches, but it needs two and one", len(en.Hints), len(en.Approaches))
		}
		if len(zh.Hints) != len(en.Hints) || len(zh.Approaches) != len(en.Approaches) {
			t.Fatalf("%d hints and %d approaches in English, and %d and %d in Chinese",
				len(en.Hints), len(en.Approaches), len(zh.Hints), len(zh.Approaches))
		}
		for i := range en.Hints {
			requireBothLanguages(t, "a hint", en.Hints[i], zh.Hints[i])
		}
		for i, approach := range en.Approaches {
			other := zh.Approaches[i]
			requireBothLanguages(t, "an approach", approach.Text, other.Text)
			if !strings.Contains(approach.Text, "**Complexity.**") || !strings.Contains(other.Text, "**复杂度：**") {
				t.Errorf("%s does not give its complexity in both languages", approach.Title)
			}
			if len(approach.Code) == 0 || !slices.Equal(codeNames(approach), codeNames(other)) {
				t.Errorf("%s shows %v in English and %v in Chinese",
					approach.Title, codeNames(approach), codeNames(other))
			}
		}
	})
}

func showPythonAndCPP(approaches ...problem.Approach) bool {
	extensions := map[string]bool{}
	for _, approach := range approaches {
		for _, name := range codeNames(approach) {
			extensions[path.Ext(name)] = true
		}
	}
	return extensions[".py"] && extensions[".cpp"]
}

func TestEditorialsShowPythonAndCPP(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		if !showPythonAndCPP(editorial(t, p, "en").Approaches...) {
			t.Error("the editorial must show an accepted solution in Python and one in C++")
		}
	})
}

func TestManyWaysAreTaughtInPythonAndCPP(t *testing.T) {
	for slug, least := range map[string]int{
		"valid-sudoku": 3, "poker-straight": 3, "escape-a-large-maze": 2, "increasing-triplet-subsequence": 2,
		"largest-number-at-least-twice-of-others": 2, "calculate-money-in-leetcode-bank": 2,
		"linked-list-random-node": 2, "additive-number": 1, "find-k-pairs-with-smallest-sums": 1,
	} {
		forProblem(t, slug, func(t *testing.T, p *problem.Problem) {
			inBoth := 0
			for _, approach := range editorial(t, p, "en").Approaches {
				if showPythonAndCPP(approach) {
					inBoth++
				}
			}
			if inBoth < least {
				t.Errorf("%d approaches have code in both, but at least %d must", inBoth, least)
			}
		})
	}
}
