package problems_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

func TestEasiestComeFirst(t *testing.T) {
	var order []problem.Difficulty
	for _, p := range library {
		order = append(order, p.Package().Difficulty)
	}
	want := []problem.Difficulty{problem.Easy, problem.Medium, problem.Hard}
	if got := slices.Compact(order); !slices.Equal(got, want) {
		t.Errorf("the difficulties run %v", got)
	}
}

func requireBothLanguages(t *testing.T, en, zh string) {
	t.Helper()
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	if en == "" || strings.ContainsFunc(en, isHan) || !strings.ContainsFunc(zh, isHan) {
		t.Errorf("%q and %q are not English and Chinese", en, zh)
	}
}

func TestDescribedInBothLanguages(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		if len(p.Examples) == 0 {
			t.Error("there is no example")
		}
		texts := append([]phrase.Text{p.Title, p.Statements}, p.Rules...)
		for _, example := range p.Examples {
			if !example.Note.IsZero() {
				texts = append(texts, example.Note)
			}
		}
		for _, text := range texts {
			requireBothLanguages(t, text.En, text.Zh)
		}
	})
}

func TestTagsAreTranslated(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		for _, file := range []string{"templates/locales/en/tags.toml", "templates/locales/zh/tags.toml"} {
			var names struct{ Tag map[string]string }
			readTOML(t, filepath.Join("..", file), &names)
			for _, tag := range p.Tags {
				if names.Tag[tag] == "" {
					t.Errorf("%s lacks the tag %q; use a tag that it has, or add this one", file, tag)
				}
			}
		}
	})
}

func TestRightAndWrongSolutionsAreFiled(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		filed := map[string]int{}
		for _, s := range p.Filed {
			filed[s.Folder]++
			mistake := s.Mistake()
			if s.Folder == problem.FiledAccepted && !mistake.IsZero() {
				t.Errorf("%s is accepted, but names a mistake", s.Name)
			}
			if s.Folder != problem.FiledAccepted && (mistake.En == "" || mistake.Zh == "") {
				t.Errorf("%s needs comment lines that start with Mistake: and 错误：", s.Name)
			}
		}
		accepted := filed[problem.FiledAccepted]
		if accepted == 0 || len(p.Filed)-accepted < 3 || filed[problem.FiledWrongAnswer] == 0 {
			t.Errorf("_solutions has %v, but needs an accepted solution and three others, one in wrong_answer", filed)
		}
	})
}

func BenchmarkAll(b *testing.B) {
	for b.Loop() {
		problems.All().Loaded()
	}
}
