// Package lrucache is the reference solution of lru-cache.
package lrucache

import "container/list"

// LRUCache keeps the keys that were used most recently.
type LRUCache struct {
	capacity int
	// byUse holds entries, the most recently used first.
	byUse list.List
	byKey map[int]*list.Element
}

type entry struct{ key, value int }

// New returns an empty cache.
func New(capacity int) *LRUCache {
	return &LRUCache{capacity: capacity, byKey: map[int]*list.Element{}}
}

// Get uses a key and returns its value, or -1 if it is absent.
func (c *LRUCache) Get(key int) int {
	element, found := c.byKey[key]
	if !found {
		return -1
	}
	c.byUse.MoveToFront(element)
	return element.Value.(entry).value
}

// Put uses a key and sets its value, evicting another if there is no room.
func (c *LRUCache) Put(key, value int) {
	if old, found := c.byKey[key]; found {
		c.byUse.Remove(old)
	}
	c.byKey[key] = c.byUse.PushFront(entry{key, value})
	if len(c.byKey) > c.capacity {
		delete(c.byKey, c.byUse.Remove(c.byUse.Back()).(entry).key)
	}
}
