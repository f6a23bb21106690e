from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        passed: list[ListNode] = []
        while head:
            if any(node is head for node in passed):
                return True
            passed.append(head)
            head = head.next
        return False
