type stamped struct{ value, used int }

type LRUCache struct {
	capacity, clock int
	entries         map[int]stamped
}

func Constructor(capacity int) LRUCache {
	return LRUCache{capacity: capacity, entries: map[int]stamped{}}
}

func (c *LRUCache) Get(key int) int {
	e, ok := c.entries[key]
	if !ok {
		return -1
	}
	c.Put(key, e.value)
	return e.value
}

func (c *LRUCache) Put(key int, value int) {
	c.clock++
	c.entries[key] = stamped{value, c.clock}
	if len(c.entries) > c.capacity {
		oldest := key
		for k, e := range c.entries {
			if e.used < c.entries[oldest].used {
				oldest = k
			}
		}
		delete(c.entries, oldest)
	}
}
