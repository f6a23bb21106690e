from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        spare = tail = Node(0)
        by_value = {}
        pairs = []
        while head:
            tail.next = Node(head.val)
            tail = by_value[head.val] = tail.next
            pairs.append((head, tail))
            head = head.next
        for node, copy in pairs:
            if node.random:
                copy.random = by_value[node.random.val]
        return spare.next
