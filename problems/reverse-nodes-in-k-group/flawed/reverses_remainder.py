from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        if head is None:
            return None
        done = None
        node: ListNode | None = head
        for _ in range(k):
            if node:
                node.next, done, node = done, node, node.next
        head.next = self.reverseKGroup(node, k)
        return done
