from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        length = 0
        node = head
        while node:
            length += 1
            node = node.next

        spare = before = ListNode(0, head)
        for _ in range(length // k):
            # The group's first node sinks as those after it move to the front.
            first = before.next
            assert first
            for _ in range(k - 1):
                moved = first.next
                assert moved
                first.next = moved.next
                moved.next = before.next
                before.next = moved
            before = first
        return spare.next
