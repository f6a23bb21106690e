import (
	"container/heap"
	"sort"
)

type maxHeap struct{ sort.IntSlice }

func (h *maxHeap) Less(i, j int) bool {
	return h.IntSlice[i] > h.IntSlice[j]
}

func (h *maxHeap) Push(x any) {
	h.IntSlice = append(h.IntSlice, x.(int))
}

func (h *maxHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func lastStoneWeight(stones []int) int {
	pile := &maxHeap{stones}
	heap.Init(pile)
	for pile.Len() > 1 {
		heaviest := heap.Pop(pile).(int)
		second := heap.Pop(pile).(int)
		// A stone of weight 0 changes nothing, so it may go back too.
		heap.Push(pile, heaviest-second)
	}
	return pile.IntSlice[0]
}
