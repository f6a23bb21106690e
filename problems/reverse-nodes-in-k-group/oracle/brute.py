from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        for end in range(k, len(values) + 1, k):
            values[end - k : end] = reversed(values[end - k : end])
        for value in reversed(values):
            head = ListNode(value, head)
        return head
