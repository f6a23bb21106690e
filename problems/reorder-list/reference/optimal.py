from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode) -> None:
        middle, fast = head, head.next
        while fast and fast.next and middle.next:
            middle = middle.next
            fast = fast.next.next

        # Cut off what follows the middle, and reverse it.
        back = None
        while middle.next:
            node = middle.next
            middle.next = node.next
            node.next = back
            back = node

        front: ListNode | None = head
        while front and back:
            node, back = back, back.next
            node.next = front.next
            front.next = node
            front = node.next
