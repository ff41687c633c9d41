package classroom

import (
	"math"
	"time"
)

const day = 24 * time.Hour

// Window is when work counts, and for how much. Both of its ends are within it.
type Window struct {
	OpensAt, DueAt time.Time
	// ClosesAt ends the time for late work. It equals DueAt where there is none.
	ClosesAt time.Time
	// LatePercent is taken off for each 24 hours begun after DueAt.
	LatePercent int
	// ArchivedAt is zero unless the class is archived. The window then does not open, or stay open, after it.
	ArchivedAt time.Time

	// readAt is the moment of which Phase speaks.
	readAt time.Time
}

// Phase is where a window stands.
type Phase string

// The phases.
const (
	Upcoming Phase = "upcoming"
	Open     Phase = "open"
	Late     Phase = "late"
	Closed   Phase = "closed"
)

// CutShort reports whether archiving the class closed the window before its time.
func (w Window) CutShort() bool {
	return !w.ArchivedAt.IsZero() && !w.ArchivedAt.Before(w.OpensAt) && w.ArchivedAt.Before(w.ClosesAt)
}

// Phase is that of the moment at which the window was read.
func (w Window) Phase() Phase {
	archived := !w.ArchivedAt.IsZero()
	switch now := w.readAt; {
	case now.Before(w.OpensAt), archived && w.ArchivedAt.Before(w.OpensAt):
		return Upcoming
	case archived:
		return Closed
	case !now.After(w.DueAt):
		return Open
	case !now.After(w.ClosesAt):
		return Late
	}
	return Closed
}

// TakesLateWork reports whether anything counts after DueAt.
func (w Window) TakesLateWork() bool { return w.ClosesAt.After(w.DueAt) }

// extendedTo moves the deadline and the close alike. An extension that the class's own deadline has passed changes nothing.
func (w Window) extendedTo(due time.Time) Window {
	if due.After(w.DueAt) {
		w.DueAt, w.ClosesAt = due.In(w.DueAt.Location()), w.ClosesAt.Add(due.Sub(w.DueAt))
	}
	return w
}

// penaltyAt is the percentage that work loses if it is sent then.
func (w Window) penaltyAt(sent time.Time) int {
	if !sent.After(w.DueAt) {
		return 0
	}
	return min(100, w.LatePercent*(int((sent.Sub(w.DueAt)-1)/day)+1))
}

// hundredths rounds each grade and each sum, so that the figures shown add up.
func hundredths(points float64) float64 { return math.Round(points*100) / 100 }
