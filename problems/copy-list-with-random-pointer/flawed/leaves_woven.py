from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        node = head
        while node:
            node.next = Node(node.val, node.next)
            node = node.next.next
        node = head
        while node and node.next:
            if node.random:
                node.next.random = node.random.next
            node = node.next.next
        first = copy = head.next if head else None
        while copy and copy.next:
            copy.next = copy.next.next
            copy = copy.next
        return first
