from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        if head is None:
            return None
        return Node(head.val, self.copyRandomList(head.next), head.random)
