func removeNthFromEnd(head *ListNode, n int) *ListNode {
	spare := &ListNode{Next: head}
	behind, ahead := spare, spare
	for i := 0; i < n; i++ {
		ahead = ahead.Next
	}
	for ahead.Next != nil {
		ahead = ahead.Next
		behind = behind.Next
	}
	behind.Next = behind.Next.Next
	return spare.Next
}
