// Package memo keeps recently used values in memory, up to a total size.
package memo

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache is safe for concurrent use.
type Cache[K comparable, V any] struct {
	mutex   sync.Mutex
	entries *simplelru.LRU[K, V]
	size    func(V) int
	// held is the sum of the values' sizes.
	held, maxBytes int
}

// New makes a cache whose values' sizes add up to maxBytes at most, except
// that the newest value stays whatever its size.
func New[K comparable, V any](maxBytes int, size func(V) int) *Cache[K, V] {
	c := &Cache[K, V]{size: size, maxBytes: maxBytes}
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ K, evicted V) { c.held -= size(evicted) }) // Only a count below 1 fails.
	return c
}

// Get returns the value for key, if it is still kept.
func (c *Cache[K, V]) Get(key K) (V, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.entries.Get(key)
}

// Trim drops the least recently used values until the rest are within both bounds. The count matters because Go
// never moves objects: many small survivors, scattered by a busy spell, hold several times their size in pages.
func (c *Cache[K, V]) Trim(keptCount, keptBytes int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for c.entries.Len() > keptCount || c.held > keptBytes {
		c.entries.RemoveOldest()
	}
}

// Put keeps a value, and drops the least recently used ones to make room.
func (c *Cache[K, V]) Put(key K, v V) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.entries.Remove(key)
	c.entries.Add(key, v)
	for c.held += c.size(v); c.held > c.maxBytes && c.entries.Len() > 1; {
		c.entries.RemoveOldest()
	}
}
