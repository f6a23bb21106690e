import (
	"container/heap"
	"sort"
)

type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(x any) {
	h.IntSlice = append(h.IntSlice, x.(int))
}

func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

type MedianFinder struct {
	lower minHeap // negated, so that the largest is on top
	upper minHeap
}

func Constructor() MedianFinder {
	return MedianFinder{}
}

func (m *MedianFinder) AddNum(num int) {
	heap.Push(&m.lower, -num)
	heap.Push(&m.upper, -heap.Pop(&m.lower).(int))
	if m.upper.Len() > m.lower.Len() {
		heap.Push(&m.lower, -heap.Pop(&m.upper).(int))
	}
}

func (m *MedianFinder) FindMedian() float64 {
	middle := -m.lower.IntSlice[0]
	if m.lower.Len() > m.upper.Len() {
		return float64(middle)
	}
	return float64(middle+m.upper.IntSlice[0]) / 2
}
