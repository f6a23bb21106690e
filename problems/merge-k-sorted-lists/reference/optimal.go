import "container/heap"

type nodeHeap []*ListNode

func (h nodeHeap) Len() int           { return len(h) }
func (h nodeHeap) Less(i, j int) bool { return h[i].Val < h[j].Val }
func (h nodeHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *nodeHeap) Push(node any)     { *h = append(*h, node.(*ListNode)) }

func (h *nodeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func mergeKLists(lists []*ListNode) *ListNode {
	fronts := &nodeHeap{}
	for _, head := range lists {
		if head != nil {
			heap.Push(fronts, head)
		}
	}
	spare := &ListNode{}
	tail := spare
	for fronts.Len() > 0 {
		tail.Next = heap.Pop(fronts).(*ListNode)
		tail = tail.Next
		if tail.Next != nil {
			heap.Push(fronts, tail.Next)
		}
	}
	return spare.Next
}
