from __future__ import annotations


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None, carry: int = 0) -> ListNode | None:
        if l1 is None and l2 is None:
            return None
        a, b = l1 or ListNode(), l2 or ListNode()
        carry, digit = divmod(a.val + b.val + carry, 10)
        return ListNode(digit, self.addTwoNumbers(a.next, b.next, carry))
