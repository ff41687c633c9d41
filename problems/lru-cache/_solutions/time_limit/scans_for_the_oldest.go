// Mistake: Stamps each key with the time of its use, and scans them all to evict one.
// 错误：给每个键记录使用时间，淘汰时扫描所有的键。
type LRUCache struct {
	capacity, now  int
	values, usedAt map[int]int
}

func Constructor(capacity int) LRUCache {
	return LRUCache{capacity: capacity, values: map[int]int{}, usedAt: map[int]int{}}
}

func (c *LRUCache) Get(key int) int {
	value, found := c.values[key]
	if !found {
		return -1
	}
	c.Put(key, value)
	return value
}

func (c *LRUCache) Put(key int, value int) {
	c.now++
	c.values[key], c.usedAt[key] = value, c.now
	if len(c.values) > c.capacity {
		oldest := key
		for other := range c.values {
			if c.usedAt[other] < c.usedAt[oldest] {
				oldest = other
			}
		}
		delete(c.values, oldest)
		delete(c.usedAt, oldest)
	}
}
