from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        spare = before = ListNode(0, head)
        values = []
        while head:
            values.append(head.val)
            head = head.next
        while before.next:
            if before.next.val == values[-n]:
                before.next = before.next.next
                break
            before = before.next
        return spare.next
