type entry struct {
	key, value   int
	older, newer *entry
}

type LRUCache struct {
	capacity int
	entries  map[int]*entry
	ring     *entry // a spare node, between the newest entry and the oldest
}

func Constructor(capacity int) LRUCache {
	ring := &entry{}
	ring.older, ring.newer = ring, ring
	return LRUCache{capacity, map[int]*entry{}, ring}
}

func (c *LRUCache) Get(key int) int {
	e, ok := c.entries[key]
	if !ok {
		return -1
	}
	e.unlink()
	c.addNewest(e)
	return e.value
}

func (c *LRUCache) Put(key int, value int) {
	if old, ok := c.entries[key]; ok {
		old.unlink()
	}
	e := &entry{key: key, value: value}
	c.entries[key] = e
	c.addNewest(e)
	if len(c.entries) > c.capacity {
		oldest := c.ring.newer
		oldest.unlink()
		delete(c.entries, oldest.key)
	}
}

func (c *LRUCache) addNewest(e *entry) {
	e.older, e.newer = c.ring.older, c.ring
	e.older.newer, e.newer.older = e, e
}

func (e *entry) unlink() {
	e.older.newer, e.newer.older = e.newer, e.older
}
