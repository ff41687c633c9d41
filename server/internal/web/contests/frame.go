package contests

import (
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// frame is what every page of a contest has, and what keeps it up to date.
type frame struct {
	contest.Pulse
	Viewer access.Viewer
	// Tab is the page's, and empty in the workspace.
	Tab   string
	watch contest.Watch
}

func (p *Pages) frame(r *kit.Request, c contest.Contest, tab string, watch contest.Watch) (frame, error) {
	pulse, err := p.Contests.Pulse(r.Ctx(), c, watch)
	return frame{Pulse: pulse, Viewer: r.Viewer, Tab: tab, watch: watch}, err
}

// Path is the contest's address.
func (f frame) Path() string { return contestPath(f.ID) }

// Follow is the address that answers when something has changed.
func (f frame) Follow() string {
	return f.Path() + "/events?" + url.Values{"watch": {string(f.watch)}, "seen": {f.Token}}.Encode()
}

// Left is the time until the start or, after it, until the viewer's end, in milliseconds.
func (f frame) Left() int64 { return f.Pulse.Left().Milliseconds() }

// Inside says that the viewer may read the problems and the clarifications.
func (f frame) Inside() bool { return f.Joined || f.Managed }

func (p *Pages) followContest(r *kit.Request, id int64) error {
	watch := contest.Watch(r.Query("watch"))
	pulse, err := p.Contests.Await(r.Ctx(), r.Viewer, id, watch, r.Query("seen"), kit.FollowWait)
	if err != nil {
		return err
	}
	return r.Fragment("contest-pulse", frame{Pulse: pulse, Viewer: r.Viewer, watch: watch})
}
