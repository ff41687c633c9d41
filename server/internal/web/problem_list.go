package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/catalog"
)

const suggestedOnHome = 5

func difficulties() []problem.Difficulty {
	return []problem.Difficulty{problem.Easy, problem.Medium, problem.Hard}
}

// tally counts the solved among all problems of one difficulty.
type tally struct {
	Difficulty    problem.Difficulty
	Solved, Total int
}

func tallies(entries []catalog.Entry) []tally {
	var all []tally
	for _, difficulty := range difficulties() {
		count := tally{Difficulty: difficulty}
		for _, entry := range entries {
			if entry.Difficulty == difficulty {
				count.Total++
				if entry.Standing == catalog.Solved {
					count.Solved++
				}
			}
		}
		if count.Total > 0 {
			all = append(all, count)
		}
	}
	return all
}

func isSolved(entry catalog.Entry) bool { return entry.Standing == catalog.Solved }

type homeView struct {
	Total     int
	Suggested []catalog.Entry
}

func (p *pages) home(r *request) error {
	entries, err := p.Catalog.Problems(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	unsolved := slices.DeleteFunc(slices.Clone(entries), isSolved)
	return r.show("home", homeView{Total: len(entries), Suggested: unsolved[:min(len(unsolved), suggestedOnHome)]})
}

// problemFilter narrows the list. Empty fields match all.
type problemFilter struct {
	Words, Tag string
	Difficulty problem.Difficulty
	Standing   catalog.Standing
}

// matches searches the titles in both languages, since people know a problem by either.
func (f problemFilter) matches(entry catalog.Entry) bool {
	names := strings.ToLower(strings.Join(append([]string{entry.Slug, entry.Title.En, entry.Title.Zh}, entry.KnownAs...), "\n"))
	missing := func(word string) bool { return !strings.Contains(names, word) }
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(f.Words)), missing) &&
		(f.Tag == "" || slices.Contains(entry.Tags, f.Tag)) &&
		cmp.Or(f.Difficulty, entry.Difficulty) == entry.Difficulty &&
		cmp.Or(f.Standing, entry.Standing) == entry.Standing
}

type problemListView struct {
	Entries   []catalog.Entry
	Filter    problemFilter
	Tallies   []tally
	Tags      []string
	Standings []catalog.Standing
	SignedIn  bool
}

func (p *pages) listProblems(r *request) error {
	entries, err := p.Catalog.Problems(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	view := problemListView{
		Tallies: tallies(entries), SignedIn: r.viewer.SignedIn(),
		Standings: []catalog.Standing{catalog.Untried, catalog.Attempted, catalog.Solved},
		Filter: problemFilter{
			Words: r.Query("q"), Tag: r.Query("tag"),
			Difficulty: problem.Difficulty(r.Query("difficulty")), Standing: catalog.Standing(r.Query("standing")),
		},
	}
	for _, entry := range entries {
		view.Tags = append(view.Tags, entry.Tags...)
		if view.Filter.matches(entry) {
			view.Entries = append(view.Entries, entry)
		}
	}
	slices.Sort(view.Tags)
	view.Tags = slices.Compact(view.Tags)
	if r.wantsFragment() {
		return r.fragment("problem-table", view.Entries)
	}
	return r.show("problems", view)
}
