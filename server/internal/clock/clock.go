// Package clock tells a site the time, which a test can set, and counts its days, which daylight saving makes 23, 24
// or 25 hours long.
package clock

import (
	"sync"
	"sync/atomic"
	"time"
)

// Clock follows the host's until it is set or advanced. Its zero value is ready, and it is safe for concurrent use.
type Clock struct {
	// setting is replaced whole, so that reading the time takes no lock.
	setting atomic.Pointer[setting]

	mu    sync.Mutex
	moved chan struct{}
}

type setting struct {
	// stoppedAt is zero while the clock runs.
	stoppedAt time.Time
	ahead     time.Duration
}

// Now returns the present.
func (c *Clock) Now() time.Time {
	s := c.setting.Load()
	switch {
	case s == nil:
		return time.Now()
	case s.stoppedAt.IsZero():
		return time.Now().Add(s.ahead)
	}
	return s.stoppedAt.Add(s.ahead)
}

// Set stops the clock at a moment.
func (c *Clock) Set(moment time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.move(setting{stoppedAt: moment})
}

// Advance moves the clock on. A clock that was running keeps running.
func (c *Clock) Advance(by time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var next setting
	if present := c.setting.Load(); present != nil {
		next = *present
	}
	next.ahead += by
	c.move(next)
}

func (c *Clock) move(to setting) {
	c.setting.Store(&to)
	if c.moved != nil {
		close(c.moved)
		c.moved = nil
	}
}

// Moved is closed when the clock is next set or advanced, which no timer would notice. Take it before reading the time.
func (c *Clock) Moved() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.moved == nil {
		c.moved = make(chan struct{})
	}
	return c.moved
}
