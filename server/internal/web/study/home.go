package study

import (
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// listsBesideProblems is how many study lists the problem list and the home page show.
const listsBesideProblems = 4

// outlook is what a learner could do today.
type outlook struct {
	practice.Resumption
	Calendar dailyCalendar
	Tallies  []practice.Tally
	Viewer   string
}

func (outlook) Rows(entries []*catalog.Entry) problemRows { return problemRows{Entries: entries} }

func outlookOf(r *kit.Request, shelf practice.Shelf) (view outlook, err error) {
	if view.Resumption, err = shelf.Resume(r.Ctx()); err != nil {
		return outlook{}, err
	}
	view.Lists = view.Lists[:min(len(view.Lists), listsBesideProblems)]
	view.Tallies, view.Viewer = shelf.Tallies(), r.Viewer.Name
	diary, err := shelf.Diary(r.Ctx())
	view.Calendar = calendarOf(r, diary, 0)
	return view, err
}

type homeView struct {
	outlook
	Total int
	Due   []classroom.Due
}

func (p *Pages) home(r *kit.Request, shelf practice.Shelf) error {
	today, err := outlookOf(r, shelf)
	if err != nil {
		return err
	}
	view := homeView{outlook: today, Total: shelf.Size()}
	if r.Viewer.SignedIn() {
		if view.Due, err = p.Courses.Due(r.Ctx(), r.Viewer); err != nil {
			return err
		}
	}
	return r.Show("home", view)
}
