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
	free    int
}

// New makes a cache whose values' sizes add up to maxBytes at most, except
// that the newest value stays whatever its size.
func New[K comparable, V any](maxBytes int, size func(V) int) *Cache[K, V] {
	c := &Cache[K, V]{size: size, free: maxBytes}
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ K, evicted V) { c.free += size(evicted) }) // Only a count below 1 fails.
	return c
}

// Get returns the value for key, if it is still kept.
func (c *Cache[K, V]) Get(key K) (V, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.entries.Get(key)
}

// Put keeps a value, and drops the least recently used ones to make room.
func (c *Cache[K, V]) Put(key K, v V) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.entries.Remove(key)
	c.entries.Add(key, v)
	for c.free -= c.size(v); c.free < 0 && c.entries.Len() > 1; {
		c.entries.RemoveOldest()
	}
}
