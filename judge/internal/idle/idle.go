// Package idle keeps things that are slow to start, such as processes, for a while between uses.
package idle

import (
	"slices"
	"sync"
	"time"
)

// Pool is safe for concurrent use. The zero Pool is ready.
type Pool[K comparable, V interface{ Close() }] struct {
	mutex   sync.Mutex
	waiting []*entry[K, V]
}

type entry[K comparable, V any] struct {
	key    K
	value  V
	expiry *time.Timer
}

// Take removes and returns the value that was last kept under key.
func (p *Pool[K, V]) Take(key K) (value V, found bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for i, e := range slices.Backward(p.waiting) {
		if e.key == key {
			e.expiry.Stop()
			p.waiting = slices.Delete(p.waiting, i, i+1)
			return e.value, true
		}
	}
	return value, false
}

// Keep holds a value, and closes it unless it is taken within life.
func (p *Pool[K, V]) Keep(key K, value V, life time.Duration) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	e := &entry[K, V]{key: key, value: value}
	p.waiting = append(p.waiting, e)
	e.expiry = time.AfterFunc(life, func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		if at := slices.Index(p.waiting, e); at >= 0 {
			p.waiting = slices.Delete(p.waiting, at, at+1)
			value.Close()
		}
	})
}

// Close closes all that is being kept.
func (p *Pool[K, V]) Close() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, e := range p.waiting {
		e.expiry.Stop()
		e.value.Close()
	}
	p.waiting = nil
}
