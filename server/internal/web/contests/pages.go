package web

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

// contestFrame is what every page of a contest has, and what keeps it up to date.
type contestFrame struct {
	contest.Pulse
	Viewer access.Viewer
	// Tab is the page's, and empty in the workspace.
	Tab   string
	watch contest.Watch
}

func (p *pages) contestFrame(r *request, c contest.Contest, tab string, watch contest.Watch) (contestFrame, error) {
	pulse, err := p.Contests.Pulse(r.ctx(), c, watch)
	return contestFrame{Pulse: pulse, Viewer: r.viewer, Tab: tab, watch: watch}, err
}

// Path is the contest's address.
func (f contestFrame) Path() string { return contestPath(f.ID) }

// Follow is the address that answers when something has changed.
func (f contestFrame) Follow() string {
	return f.Path() + "/events?" + url.Values{"watch": {string(f.watch)}, "seen": {f.Token}}.Encode()
}

// Left is the time until the start or, after it, until the viewer's end, in milliseconds.
func (f contestFrame) Left() int64 { return f.Pulse.Left().Milliseconds() }

// Inside says that the viewer may read the problems and the clarifications.
func (f contestFrame) Inside() bool { return f.Joined || f.Managed }

// orSignIn sends a visitor to sign in where a contest is not found, as the link may have come with an invitation.
func (r *request) orSignIn(err error) error {
	if refusal.Is(err, refusal.NotFound) {
		return cmp.Or(r.viewer.RequireUser(), err)
	}
	return err
}

// showLive is show for a page that a script fetches again, without what surrounds it.
func (r *request) showLive(name string, view any) error {
	if r.wantsFragment() {
		return r.fragment(name, view)
	}
	return r.show(name, view)
}

func (p *pages) followContest(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	watch := contest.Watch(r.Query("watch"))
	pulse, err := p.Contests.Await(r.ctx(), r.viewer, id, watch, r.Query("seen"), followWait)
	if err != nil {
		return err
	}
	return r.fragment("contest-pulse", contestFrame{Pulse: pulse, Viewer: r.viewer, watch: watch})
}

type contestListView struct {
	Groups    []contestGroup
	CanCreate bool
	Pager     pager
}

type contestGroup struct {
	Phase    contest.Phase
	Contests []contest.Listing
}

func contestPhases() []contest.Phase {
	return []contest.Phase{contest.Running, contest.Upcoming, contest.Ended}
}

func (p *pages) listContests(r *request) error {
	list, err := p.Contests.List(r.ctx(), r.viewer, r.paging())
	if err != nil {
		return err
	}
	view := contestListView{CanCreate: r.viewer.CanAuthor(), Pager: r.pager(list.Next)}
	for _, phase := range contestPhases() {
		if group := slices.DeleteFunc(slices.Clone(list.Items), func(c contest.Listing) bool { return c.Phase != phase }); len(group) > 0 {
			view.Groups = append(view.Groups, contestGroup{Phase: phase, Contests: group})
		}
	}
	return r.show("contests", view)
}

type contestView struct {
	contestFrame
	Problems  []contestProblemView
	CanReplay bool
	Own       *contest.Row
}

type contestProblemView struct {
	contest.Problem
	Count contest.Column
	Cell  scoreboardCell
	// Link is empty for those who must join first.
	Link string
}

func (p *pages) showContest(r *request, c contest.Contest) (err error) {
	var view contestView
	if view.contestFrame, err = p.contestFrame(r, c, "problems", contest.WatchPublic); err != nil {
		return err
	}
	if view.CanReplay, err = p.Contests.CanReplay(r.ctx(), c); err != nil {
		return err
	}
	board, err := p.Contests.Scoreboard(r.ctx(), c, false)
	if err != nil {
		return err
	}
	problems, err := p.Contests.Problems(r.ctx(), c)
	if err != nil {
		return err
	}
	for i, problem := range problems {
		shown := contestProblemView{Problem: problem, Cell: scoreboardCell{Cell: problem.Own, Points: c.Rules == contest.IOI}}
		if i < len(board.Columns) {
			shown.Count = board.Columns[i]
		}
		if problem.Slug != "" && (view.Inside() || c.Phase == contest.Ended) {
			shown.Link = contestWorkspacePath(c.ID, problem.Slug)
		}
		view.Problems = append(view.Problems, shown)
	}
	view.Own = board.RowOf(r.viewer.ID)
	return r.showLive("contest", view)
}

type scoreboardView struct {
	contestFrame
	Board     contest.Scoreboard
	Rows      []scoreboardRow
	Unfrozen  bool
	FullNames map[int64]string
	Pager     pager
}

type scoreboardRow struct {
	contest.Row
	Shown []scoreboardCell
	// Points says that the rules are IOI's.
	Own, Points bool
}

type scoreboardCell struct {
	contest.Cell
	Points bool
}

// State names the cell's colour. It is empty where nothing was tried.
func (c scoreboardCell) State() string {
	switch {
	case c.First:
		return "first"
	case c.Solved:
		return "solved"
	case c.Pending > 0:
		return "pending"
	case c.Score > 0:
		return "partial"
	case c.Tries > 0:
		return "failed"
	}
	return ""
}

func (p *pages) showScoreboard(r *request, c contest.Contest) (err error) {
	view, watch := scoreboardView{Unfrozen: r.Query("view") == "unfrozen"}, contest.WatchPublic
	if view.Unfrozen {
		watch = contest.WatchUnfrozen
	}
	if view.contestFrame, err = p.contestFrame(r, c, "scoreboard", watch); err != nil {
		return err
	}
	if view.Board, err = p.Contests.Scoreboard(r.ctx(), c, view.Unfrozen); err != nil {
		return err
	}
	if view.FullNames, err = p.Contests.FullNames(r.ctx(), c); err != nil {
		return err
	}
	page, err := paging.Slice(view.Board.Rows, r.paging())
	if err != nil {
		return err
	}
	isOwn := func(row contest.Row) bool { return row.UserID == r.viewer.ID }
	if own := view.Board.RowOf(r.viewer.ID); own != nil && !slices.ContainsFunc(page.Items, isOwn) {
		page.Items = slices.Insert(page.Items, 0, *own)
	}
	for _, row := range page.Items {
		shown := scoreboardRow{Row: row, Own: isOwn(row), Points: c.Rules == contest.IOI}
		for _, cell := range row.Cells {
			shown.Shown = append(shown.Shown, scoreboardCell{Cell: cell, Points: shown.Points})
		}
		view.Rows = append(view.Rows, shown)
	}
	view.Pager = r.pager(page.Next)
	return r.showLive("contest-scoreboard", view)
}

type contestSubmissionsView struct {
	contestFrame
	Problems []contest.Problem
	List     submissionListView
}

func (p *pages) listContestSubmissions(r *request, c contest.Contest) (err error) {
	var view contestSubmissionsView
	watch := contest.WatchOwn
	if c.Managed {
		watch = contest.WatchUnfrozen
	}
	if view.contestFrame, err = p.contestFrame(r, c, "submissions", watch); err != nil {
		return err
	}
	if view.Problems, err = p.Contests.Problems(r.ctx(), c); err != nil {
		return err
	}
	if view.List, err = p.contestSubmissions(r, c, submission.Filter{Problem: r.Query("problem"), Everyone: c.Managed}); err != nil {
		return err
	}
	return r.showLive("contest-submissions", view)
}

func (p *pages) contestSubmissions(r *request, c contest.Contest, filter submission.Filter) (submissionListView, error) {
	list, err := p.Contests.Submissions(r.ctx(), c, filter, r.paging())
	view := submissionListView{Filter: filter, Items: list.Items, Pager: r.pager(list.Next)}
	if err == nil {
		view.Names, err = p.names(r)
	}
	return view, err
}
