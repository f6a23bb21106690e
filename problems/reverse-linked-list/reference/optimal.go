func reverseList(head *ListNode) *ListNode {
	var done *ListNode
	for head != nil {
		rest := head.Next
		head.Next = done
		done, head = head, rest
	}
	return done
}
