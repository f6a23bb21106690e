from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        seen = 54321
        while head and head.val != seen:
            head.val = seen
            head = head.next
        return head is not None
