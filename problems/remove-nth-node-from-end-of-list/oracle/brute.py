from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        del values[-n]
        for value in reversed(values):
            head = ListNode(value, head)
        return head
