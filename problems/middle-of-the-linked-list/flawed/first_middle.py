class Solution:
    def middleNode(self, head: ListNode) -> ListNode:
        slow = fast = head
        while slow.next and fast.next and fast.next.next:
            slow = slow.next
            fast = fast.next.next
        return slow
