package contests

import (
	"net/http"
	"slices"

	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type scoreboardView struct {
	frame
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
	if view.frame, err = p.frame(r, c, "scoreboard", watch); err != nil {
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

func (p *Pages) exportScoreboard(r *kit.Request, c contest.Contest) error {
	return r.SendFile(p.Contests.Export(r.Ctx(), c, classroom.Format(r.Query("format")), r.Locale.ID))
}

func (p *Pages) downloadEventFeed(r *kit.Request, c contest.Contest) error {
	feed, err := p.Contests.EventFeed(r.Ctx(), c, r.Locale.ID)
	if err != nil {
		return err
	}
	r.SaveAs(feed.Name)
	r.Header("Content-Type", contest.FeedMediaType)
	r.Status(http.StatusOK)
	return feed.Write(r.Writer)
}
