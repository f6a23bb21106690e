from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode, n: int) -> ListNode | None:
        behind = ahead = head
        while ahead.next and behind.next:
            ahead = ahead.next
            n -= 1
            if n < 0:
                behind = behind.next
        if behind.next:
            behind.next = behind.next.next
        return head
