from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        rest = head
        for _ in range(k):
            rest = rest.next if rest else None
        if rest is None:
            return head
        done = self.reverseKGroup(rest, k)
        while head and head is not rest:
            head.next, done, head = done, head, head.next
        return done
