package contests

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
	"github.com/duipai-oj/duipai/server/internal/web/submissions"
)

// contestFrame is what every page of a contest has, and what keeps it up to date.
type contestFrame struct {
	contest.Pulse
	Viewer access.Viewer
	// Tab is the page's, and empty in the workspace.
	Tab   string
	watch contest.Watch
}

func (p *Pages) contestFrame(r *kit.Request, c contest.Contest, tab string, watch contest.Watch) (contestFrame, error) {
	pulse, err := p.Contests.Pulse(r.Ctx(), c, watch)
	return contestFrame{Pulse: pulse, Viewer: r.Viewer, Tab: tab, watch: watch}, err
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
func orSignIn(r *kit.Request, err error) error {
	if refusal.Is(err, refusal.NotFound) {
		return cmp.Or(r.Viewer.RequireUser(), err)
	}
	return err
}

func (p *Pages) followContest(r *kit.Request, id int64) error {
	watch := contest.Watch(r.Query("watch"))
	pulse, err := p.Contests.Await(r.Ctx(), r.Viewer, id, watch, r.Query("seen"), kit.FollowWait)
	if err != nil {
		return err
	}
	return r.Fragment("contest-pulse", contestFrame{Pulse: pulse, Viewer: r.Viewer, watch: watch})
}

type contestListView struct {
	Groups    []contestGroup
	CanCreate bool
	Pager     kit.Pager
}

type contestGroup struct {
	Phase    contest.Phase
	Contests []contest.Listing
}

// Phases are in the order of the list of contests.
func Phases() []contest.Phase {
	return []contest.Phase{contest.Running, contest.Upcoming, contest.Ended}
}

func (p *Pages) listContests(r *kit.Request) error {
	list, err := p.Contests.List(r.Ctx(), r.Viewer, r.Paging())
	if err != nil {
		return err
	}
	view := contestListView{CanCreate: r.Viewer.CanAuthor(), Pager: r.Pager(list.Next)}
	for _, phase := range Phases() {
		if group := slices.DeleteFunc(slices.Clone(list.Items), func(c contest.Listing) bool { return c.Phase != phase }); len(group) > 0 {
			view.Groups = append(view.Groups, contestGroup{Phase: phase, Contests: group})
		}
	}
	return r.Show("contests", view)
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

func (p *Pages) showContest(r *kit.Request, c contest.Contest) (err error) {
	var view contestView
	if view.contestFrame, err = p.contestFrame(r, c, "problems", contest.WatchPublic); err != nil {
		return err
	}
	if view.CanReplay, err = p.Contests.CanReplay(r.Ctx(), c); err != nil {
		return err
	}
	board, err := p.Contests.Scoreboard(r.Ctx(), c, false)
	if err != nil {
		return err
	}
	problems, err := p.Contests.Problems(r.Ctx(), c)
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
	view.Own = board.RowOf(r.Viewer.ID)
	return r.ShowOrSend("contest", "contest", view)
}

type scoreboardView struct {
	contestFrame
	Board     contest.Scoreboard
	Rows      []scoreboardRow
	Unfrozen  bool
	FullNames map[int64]string
	Pager     kit.Pager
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

func (p *Pages) showScoreboard(r *kit.Request, c contest.Contest) (err error) {
	view, watch := scoreboardView{Unfrozen: r.Query("view") == "unfrozen"}, contest.WatchPublic
	if view.Unfrozen {
		watch = contest.WatchUnfrozen
	}
	if view.contestFrame, err = p.contestFrame(r, c, "scoreboard", watch); err != nil {
		return err
	}
	if view.Board, err = p.Contests.Scoreboard(r.Ctx(), c, view.Unfrozen); err != nil {
		return err
	}
	if view.FullNames, err = p.Contests.FullNames(r.Ctx(), c); err != nil {
		return err
	}
	page, err := paging.Slice(view.Board.Rows, r.Paging())
	if err != nil {
		return err
	}
	isOwn := func(row contest.Row) bool { return row.UserID == r.Viewer.ID }
	if own := view.Board.RowOf(r.Viewer.ID); own != nil && !slices.ContainsFunc(page.Items, isOwn) {
		page.Items = slices.Insert(page.Items, 0, *own)
	}
	for _, row := range page.Items {
		shown := scoreboardRow{Row: row, Own: isOwn(row), Points: c.Rules == contest.IOI}
		for _, cell := range row.Cells {
			shown.Shown = append(shown.Shown, scoreboardCell{Cell: cell, Points: shown.Points})
		}
		view.Rows = append(view.Rows, shown)
	}
	view.Pager = r.Pager(page.Next)
	return r.ShowOrSend("contest-scoreboard", "contest-scoreboard", view)
}

type contestSubmissionsView struct {
	contestFrame
	Problems []contest.Problem
	List     submissions.ListView
}

func (p *Pages) listContestSubmissions(r *kit.Request, c contest.Contest) (err error) {
	var view contestSubmissionsView
	watch := contest.WatchOwn
	if c.Managed {
		watch = contest.WatchUnfrozen
	}
	if view.contestFrame, err = p.contestFrame(r, c, "submissions", watch); err != nil {
		return err
	}
	if view.Problems, err = p.Contests.Problems(r.Ctx(), c); err != nil {
		return err
	}
	if view.List, err = p.contestSubmissions(r, c, submission.Filter{Problem: r.Query("problem"), Everyone: c.Managed}); err != nil {
		return err
	}
	return r.ShowOrSend("contest-submissions", "contest-submissions", view)
}

func (p *Pages) contestSubmissions(r *kit.Request, c contest.Contest, filter submission.Filter) (submissions.ListView, error) {
	list, err := p.Contests.Submissions(r.Ctx(), c, filter, r.Paging())
	view := submissions.ListView{Filter: filter, Items: list.Items, Pager: r.Pager(list.Next)}
	if err == nil {
		view.Names, err = parts.NamesOf(r, p.Catalog)
	}
	return view, err
}
