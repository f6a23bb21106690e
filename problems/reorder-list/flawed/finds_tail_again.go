func reorderList(head *ListNode) {
	for head.Next != nil && head.Next.Next != nil {
		before := head
		for before.Next.Next != nil {
			before = before.Next
		}
		tail := before.Next
		before.Next = nil
		tail.Next = head.Next
		head.Next = tail
		head = tail.Next
	}
}
