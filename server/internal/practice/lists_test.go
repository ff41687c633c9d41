package practice

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

func TestEveryBuiltInProblemIsInAList(t *testing.T) {
	for _, p := range problems.All() {
		t.Run(p.Slug, func(t *testing.T) {
			listed := 0
			for _, list := range builtInLists(builtin.Library{p}) {
				for _, chapter := range list.Chapters {
					listed += len(chapter.Problems)
				}
			}
			if named := p.Package().Lists; listed == 0 || listed != len(named) {
				t.Errorf("its lists are %v, but must be one or more of the chapters in builtin_lists.go", named)
			}
		})
	}
}

func TestEveryBuiltInChapterHasProblems(t *testing.T) {
	for _, list := range builtInLists(problems.All()) {
		for _, chapter := range list.Chapters {
			expect(t, list.ID+": "+chapter.Title.En, len(chapter.Problems) > 0, true)
		}
	}
}

func draft(title string, lines ...string) ListDraft {
	return ListDraft{Title: phrase.Text{Zh: title}, Lines: lines}
}

func TestListsShowWhatIsVisibleAndLeadOn(t *testing.T) {
	f := newFixture(t)
	id := must(f.SaveList(t.Context(), f.admin, "", draft("Week 1", "\ufeff# Easy｜简单", "两数之和 ", "", "ＪＺ６１", "#283", "## Hard", "37. Sudoku Solver", "3sum")))
	expect(t, "the draft", strings.Join(must(f.DraftOf(t.Context(), f.admin, id)).Lines, ","), "# Easy | 简单,two-sum,poker-straight,move-zeroes,# Hard,sudoku-solver,3sum")
	f.hide("poker-straight")
	f.solve("move-zeroes")
	list := must(f.shelf().List(t.Context(), "week-1"))
	expect(t, "problems", slugs(list.entries()), "two-sum move-zeroes sudoku-solver 3sum")
	expect(t, "progress", list.Progress, Progress{1, 4})
	for after, want := range map[string]string{"two-sum": "sudoku-solver", "3sum": "two-sum", "rotate-list": "two-sum"} {
		expect(t, "after "+after, must(f.Next(t.Context(), f.mei, after, id)).Entry.Slug, want)
	}
	expect(t, "with no list, the same rare topic", must(f.Next(t.Context(), f.mei, "move-zeroes", "gone")).Entry.Slug, "3sum")

	f.at("2026-03-02T13:00:00Z")
	f.submit("valid-sudoku", "go", judge.WrongAnswer)
	resumed := must(f.shelf().Resume(t.Context()))
	expect(t, "unfinished", slugs(resumed.Unfinished), "valid-sudoku")
	expect(t, "suggested", resumed.Suggested[0].Slug, "sudoku-solver")
	expect(t, "the list last worked on", resumed.Lists[0].ID, "first-steps")

	for _, e := range f.shelf().entries {
		f.solve(e.Slug)
	}
	expect(t, "when all is solved", must(f.Next(t.Context(), f.mei, "two-sum", id)), Suggestion{})
}

func TestBadListsAreRefusedByLine(t *testing.T) {
	f := newFixture(t)
	for want, bad := range map[string]ListDraft{
		"needs a title":                      draft(" ", "36"),
		"at least one problem":               draft("T", "# Empty"),
		`line 2: no problem has`:             draft("T", "36", "sudoku"),
		`line 1: no problem has`:             draft("T", "?"),
		"line 3: valid-sudoku is on line 1":  draft("T", "36", "", "有效的数独"),
		"line 1: a chapter's title must be ": draft("T", "# "+strings.Repeat("长", maxListTitle+1), "36"),
	} {
		if _, err := f.SaveList(t.Context(), f.admin, "", bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	for title, want := range map[string]string{"New": "new-2", "Classics": "classics-2", "第一周": "list"} {
		expect(t, "the id", must(f.SaveList(t.Context(), f.admin, "", draft(title, "36"))), want)
	}
	_, err := f.SaveList(t.Context(), f.mei, "", draft("T", "36"))
	expect(t, "a learner's list", refusal.Is(err, refusal.Forbidden), true)
	expect(t, "deleting a built-in", refusal.Is(f.DeleteList(t.Context(), f.admin, "classics"), refusal.Conflict), true)
}
