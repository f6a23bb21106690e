type candidate struct{ size, right int }

type bySize []candidate

func (h bySize) Len() int           { return len(h) }
func (h bySize) Less(i, j int) bool { return h[i].size < h[j].size }
func (h bySize) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *bySize) Push(x any)        { *h = append(*h, x.(candidate)) }

func (h *bySize) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func minInterval(intervals [][]int, queries []int) []int {
	slices.SortFunc(intervals, func(a, b []int) int { return a[0] - b[0] })
	order := make([]int, len(queries))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return queries[a] - queries[b] })
	answers := make([]int, len(queries))
	var started bySize
	next := 0
	for _, i := range order {
		for ; next < len(intervals) && intervals[next][0] <= queries[i]; next++ {
			left, right := intervals[next][0], intervals[next][1]
			heap.Push(&started, candidate{right - left + 1, right})
		}
		for len(started) > 0 && started[0].right < queries[i] {
			heap.Pop(&started)
		}
		answers[i] = -1
		if len(started) > 0 {
			answers[i] = started[0].size
		}
	}
	return answers
}
