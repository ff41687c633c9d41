package web

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/practice"
)

// listsBesideProblems is how many study lists the problem list and the home page show.
const listsBesideProblems = 4

// problemRows is a table of problems. Those of a study list carry its id to the workspace.
type problemRows struct {
	Entries []*catalog.Entry
	List    string
}

// outlook is what a learner could do today.
type outlook struct {
	practice.Resumption
	Calendar dailyCalendar
	Tallies  []practice.Tally
	Viewer   string
}

func (outlook) Rows(entries []*catalog.Entry) problemRows { return problemRows{Entries: entries} }

func (r *request) outlookOf(shelf practice.Shelf) (view outlook, err error) {
	if view.Resumption, err = shelf.Resume(r.ctx()); err != nil {
		return outlook{}, err
	}
	view.Lists, view.Tallies, view.Viewer = view.Lists[:min(len(view.Lists), listsBesideProblems)], shelf.Tallies(), r.viewer.Name
	diary, err := shelf.Diary(r.ctx())
	view.Calendar = r.calendarOf(diary, 0)
	return view, err
}

type homeView struct {
	outlook
	Total int
	Due   []classroom.Due
}

func (p *pages) home(r *request) error {
	shelf, err := p.Practice.Shelf(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	today, err := r.outlookOf(shelf)
	if err != nil {
		return err
	}
	view := homeView{outlook: today, Total: shelf.Size()}
	if r.viewer.SignedIn() {
		if view.Due, err = p.Courses.Due(r.ctx(), r.viewer); err != nil {
			return err
		}
	}
	return r.show("home", view)
}

type foundProblems struct {
	problemRows
	Total int
	Pager numberedPager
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

func (p *pages) problemFilter(r *request) practice.Filter {
	filter := practice.ReadFilter(r.Query)
	filter.TagNames = func(tag string) (names []string) {
		for _, l := range p.locales {
			names = append(names, l.tagName(tag))
		}
		return names
	}
	return filter
}

func (p *pages) listProblems(r *request) error {
	shelf, err := p.Practice.Shelf(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	view := problemListView{
		Filter: p.problemFilter(r), MaxQuery: practice.MaxQueryLength,
		Difficulties: practice.Difficulties(), Standings: practice.Standings(), Orders: practice.Orders(),
	}
	found, err := shelf.Search(view.Filter)
	if err != nil {
		return err
	}
	shown, err := paging.Slice(found, r.paging())
	if err != nil {
		return err
	}
	view.Found = foundProblems{problemRows{Entries: shown.Items}, len(found), r.numberedPager(int64(len(found)))}
	if r.wantsFragment() {
		return r.fragment("found-problems", view.Found)
	}
	view.Tags = r.tagChoices(shelf, view.Filter.Tag)
	if view.outlook, err = r.outlookOf(shelf); err != nil {
		return err
	}
	return r.show("problems", view)
}

// tagChoices are in the reader's alphabet, which for Chinese goes by pinyin. They hold the chosen tag even if no problem has it.
func (r *request) tagChoices(shelf practice.Shelf, chosen string) []tagChoice {
	counts := shelf.TagCounts()
	if chosen != "" {
		counts[chosen] += 0
	}
	var choices []tagChoice
	for tag, count := range counts {
		choices = append(choices, tagChoice{Tag: tag, Name: r.locale.tagName(tag), Count: count})
	}
	alphabet := collate.New(language.Make(r.locale.ID))
	slices.SortFunc(choices, func(a, b tagChoice) int { return alphabet.CompareString(a.Name+a.Tag, b.Name+b.Tag) })
	return choices
}

func (p *pages) pickProblem(r *request) error {
	shelf, err := p.Practice.Shelf(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	picked, err := shelf.Pick(p.problemFilter(r))
	if err != nil {
		return err
	}
	if picked == nil {
		return r.redirect("/problems?" + r.Request.URL.RawQuery)
	}
	return r.redirect("/problems/" + picked.Slug)
}
