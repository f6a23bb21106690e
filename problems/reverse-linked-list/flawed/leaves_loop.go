func reverseList(head *ListNode) *ListNode {
	if head == nil || head.Next == nil {
		return head
	}
	first := reverseList(head.Next)
	head.Next.Next = head
	return first
}
