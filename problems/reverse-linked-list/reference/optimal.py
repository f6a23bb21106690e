from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        done = None
        while head:
            rest = head.next
            head.next = done
            done = head
            head = rest
        return done
