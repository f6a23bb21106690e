func reorderList(head *ListNode) {
	middle := head
	for fast := head.Next; fast != nil && fast.Next != nil; fast = fast.Next.Next {
		middle = middle.Next
	}

	// Cut off what follows the middle, and reverse it.
	var back *ListNode
	for middle.Next != nil {
		node := middle.Next
		middle.Next = node.Next
		node.Next = back
		back = node
	}

	for front := head; back != nil; front = front.Next.Next {
		node := back
		back = back.Next
		node.Next = front.Next
		front.Next = node
	}
}
