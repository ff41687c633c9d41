package problems_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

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

func TestEveryFolderIsListed(t *testing.T) {
	files, _ := filepath.Glob("*/problem.toml") // Only a malformed pattern is refused.
	for _, file := range files {
		if slug := filepath.Dir(file); library.Find(slug) == nil {
			t.Errorf("list.go lacks %s; run go generate ./problems", slug)
		}
	}
}

func requireBothLanguages(t *testing.T, what, en, zh string) {
	t.Helper()
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	if en == "" || strings.ContainsFunc(en, isHan) || !strings.ContainsFunc(zh, isHan) {
		t.Errorf("%s must be in English and in Chinese, but is %.60q and %.60q", what, en, zh)
	}
}

func TestDescribedInBothLanguages(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		if len(p.Examples) == 0 {
			t.Error("there is no example")
		}
		requireBothLanguages(t, "the title", p.Title.En, p.Title.Zh)
		requireBothLanguages(t, "the statement (statement.en.md, statement.zh.md)", p.Statements.En, p.Statements.Zh)
		for _, rule := range p.Rules {
			requireBothLanguages(t, "a rule", rule.En, rule.Zh)
		}
		for _, example := range p.Examples {
			if !example.Note.IsZero() {
				requireBothLanguages(t, "an example's note", example.Note.En, example.Note.Zh)
			}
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
