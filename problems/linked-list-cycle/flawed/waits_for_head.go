func hasCycle(head *ListNode) bool {
	for node := head; node != nil; node = node.Next {
		if node.Next == head {
			return true
		}
	}
	return false
}
