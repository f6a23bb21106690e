func number(node *ListNode) int64 {
	if node == nil {
		return 0
	}
	return int64(node.Val) + 10*number(node.Next)
}

func addTwoNumbers(l1 *ListNode, l2 *ListNode) *ListNode {
	total := number(l1) + number(l2)
	head := &ListNode{Val: int(total % 10)}
	for tail := head; total >= 10; tail = tail.Next {
		total /= 10
		tail.Next = &ListNode{Val: int(total % 10)}
	}
	return head
}
