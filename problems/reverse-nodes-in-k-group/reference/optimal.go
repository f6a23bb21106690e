func reverseKGroup(head *ListNode, k int) *ListNode {
	left := 0
	for node := head; node != nil; node = node.Next {
		left++
	}
	spare := &ListNode{Next: head}
	for before := spare; left >= k; left -= k {
		// The group's first node sinks as those after it move to the front.
		first := before.Next
		for i := 1; i < k; i++ {
			moved := first.Next
			first.Next = moved.Next
			moved.Next = before.Next
			before.Next = moved
		}
		before = first
	}
	return spare.Next
}
