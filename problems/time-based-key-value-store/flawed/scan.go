type entry struct {
	value     string
	timestamp int
}

type TimeMap struct{ entries map[string][]entry }

func Constructor() TimeMap { return TimeMap{map[string][]entry{}} }

func (m *TimeMap) Set(key string, value string, timestamp int) {
	m.entries[key] = append(m.entries[key], entry{value, timestamp})
}

func (m *TimeMap) Get(key string, timestamp int) string {
	entries := m.entries[key]
	for i := len(entries) - 1; i >= 0; i-- {
		if entries[i].timestamp <= timestamp {
			return entries[i].value
		}
	}
	return ""
}
