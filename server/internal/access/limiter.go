package access

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// remembered bounds the memory that made-up names can take.
const remembered = 50_000

// Rate allows Burst at once, and then one more Every so often.
type Rate struct {
	Burst int
	Every time.Duration
	// What names the things counted, such as "sign-in attempts".
	What phrase.Text
}

// Limiter limits how often one account may do something, by an allowance for each key. No key is an address, since a
// classroom shares one. A nil Limiter allows everything.
type Limiter[Key comparable] struct {
	rate    Rate
	mu      sync.Mutex
	buckets *simplelru.LRU[Key, *rate.Limiter]
}

// NewLimiter returns nil unless enabled.
func NewLimiter[Key comparable](enabled bool, r Rate) *Limiter[Key] {
	if !enabled {
		return nil
	}
	buckets, _ := simplelru.NewLRU[Key, *rate.Limiter](remembered, nil) // fails only for a size below one
	return &Limiter[Key]{rate: r, buckets: buckets}
}

// Take uses up one of a key's allowance, or refuses as Throttled. A refusal costs nothing.
func (l *Limiter[Key]) Take(key Key) error {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, known := l.buckets.Get(key)
	if !known {
		bucket = rate.NewLimiter(rate.Every(l.rate.Every), l.rate.Burst)
		l.buckets.Add(key, bucket)
	}
	if bucket.Allow() {
		return nil
	}
	wait := time.Duration((1-bucket.Tokens())*float64(l.rate.Every)).Truncate(time.Second) + time.Second
	refused := refusal.New(refusal.Throttled, "too many %s; try again in %d s", "%s过于频繁，请在 %d 秒后重试", l.rate.What, wait/time.Second)
	refused.RetryAfter = wait
	return refused
}

// Reset gives a key its whole allowance back.
func (l *Limiter[Key]) Reset(key Key) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.buckets.Remove(key)
}
