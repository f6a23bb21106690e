import "sort"

type entry struct {
	time  int
	value string
}

type TimeMap struct{ histories map[string][]entry }

func Constructor() TimeMap {
	return TimeMap{map[string][]entry{}}
}

func (m *TimeMap) Set(key string, value string, timestamp int) {
	m.histories[key] = append(m.histories[key], entry{timestamp, value})
}

func (m *TimeMap) Get(key string, timestamp int) string {
	history := m.histories[key]
	later := sort.Search(len(history), func(i int) bool { return history[i].time > timestamp })
	if later == 0 {
		return ""
	}
	return history[later-1].value
}
