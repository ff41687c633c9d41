package admin

import (
	"fmt"
	"time"

	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// statusView is the part of the admins' overview that its script keeps up to date.
type statusView struct {
	monitor.Status
	Names parts.Names
}

func (p *Pages) statusView(r *kit.Request) (view statusView, err error) {
	if view.Status, err = p.Monitor.Status(r.Ctx(), r.Viewer); err != nil {
		return view, err
	}
	view.Names, err = parts.NamesOf(r, p.Catalog)
	return view, err
}

func (p *Pages) followStatus(r *kit.Request) error {
	if !r.WantsFragment() {
		return p.overview(r)
	}
	view, err := p.statusView(r)
	if err != nil {
		return err
	}
	return r.Fragment("site-status", view)
}

func (statusView) State(w queue.Worker) monitor.State { return monitor.StateOf(w) }

func (v statusView) Since(start time.Time) string { return v.Wait(time.Since(start)) }

// Wait writes a time that may run to days.
func (statusView) Wait(d time.Duration) string {
	switch {
	case d < time.Minute:
		return kit.InUnit(d.Seconds(), 1, "s")
	case d < time.Hour:
		return fmt.Sprintf("%d\u00a0min %d\u00a0s", d/time.Minute, d%time.Minute/time.Second)
	}
	return fmt.Sprintf("%d\u00a0h %d\u00a0min", d/time.Hour, d%time.Hour/time.Minute)
}
