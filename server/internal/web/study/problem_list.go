package study

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// problemRows is a table of problems. Those of a study list carry its id to the workspace.
type problemRows struct {
	Entries []*catalog.Entry
	List    string
}

type foundProblems struct {
	problemRows
	Total int
	Pager kit.NumberedPager
}

type tagChoice struct {
	Tag, Name string
	Count     int
}

type problemListView struct {
	outlook
	Found        foundProblems
	Filter       practice.Filter
	MaxQuery     int
	Tags         []tagChoice
	Difficulties []problem.Difficulty
	Standings    []catalog.Standing
	Orders       []practice.Order
}

func (p *Pages) listProblems(r *kit.Request, shelf practice.Shelf) error {
	view := problemListView{
		Filter: parts.ProblemFilter(r), MaxQuery: practice.MaxQueryLength,
		Difficulties: practice.Difficulties(), Standings: practice.Standings(), Orders: practice.Orders(),
	}
	found, err := shelf.Search(view.Filter)
	if err != nil {
		return err
	}
	shown, err := paging.Slice(found, r.Paging())
	if err != nil {
		return err
	}
	view.Found = foundProblems{problemRows{Entries: shown.Items}, len(found), r.NumberedPager(int64(len(found)))}
	if r.WantsFragment() {
		return r.Fragment("found-problems", view.Found)
	}
	view.Tags = tagChoices(r, shelf, view.Filter.Tag)
	if view.outlook, err = outlookOf(r, shelf); err != nil {
		return err
	}
	return r.Show("problems", view)
}

// tagChoices are in the reader's alphabet, which for Chinese goes by pinyin.
// They hold the chosen tag even if no problem has it.
func tagChoices(r *kit.Request, shelf practice.Shelf, chosen string) []tagChoice {
	counts := shelf.TagCounts()
	if chosen != "" {
		counts[chosen] += 0
	}
	var choices []tagChoice
	for tag, count := range counts {
		choices = append(choices, tagChoice{Tag: tag, Name: r.Locale.TagName(tag), Count: count})
	}
	alphabet := collate.New(language.Make(r.Locale.ID))
	slices.SortFunc(choices, func(a, b tagChoice) int { return alphabet.CompareString(a.Name+a.Tag, b.Name+b.Tag) })
	return choices
}

func (p *Pages) pickProblem(r *kit.Request, shelf practice.Shelf) error {
	picked, err := shelf.Pick(parts.ProblemFilter(r))
	if err != nil {
		return err
	}
	if picked == nil {
		return r.Redirect("/problems?" + r.Request.URL.RawQuery)
	}
	return r.Redirect("/problems/" + picked.Slug)
}
