package web

import (
	"fmt"
	"time"

	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
)

// statusView is the part of the admins' overview that its script keeps up to date.
type statusView struct {
	monitor.Status
	Names names
}

func (p *pages) statusView(r *request) (view statusView, err error) {
	if view.Status, err = p.Monitor.Status(r.ctx(), r.viewer); err != nil {
		return view, err
	}
	view.Names, err = p.names(r)
	return view, err
}

func (p *pages) followStatus(r *request) error {
	if !r.wantsFragment() {
		return p.overview(r)
	}
	view, err := p.statusView(r)
	if err != nil {
		return err
	}
	return r.fragment("site-status", view)
}

func (statusView) State(w queue.Worker) monitor.State { return monitor.StateOf(w) }

func (v statusView) Since(start time.Time) string { return v.Wait(time.Since(start)) }

// Wait writes a time that may run to days.
func (statusView) Wait(d time.Duration) string {
	switch {
	case d < time.Minute:
		return inUnit(d.Seconds(), 1, "s")
	case d < time.Hour:
		return fmt.Sprintf("%d\u00a0min %d\u00a0s", d/time.Minute, d%time.Minute/time.Second)
	}
	return fmt.Sprintf("%d\u00a0h %d\u00a0min", d/time.Hour, d%time.Hour/time.Minute)
}
