from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        copies = [Node(node.val) for node in nodes]
        for node, copy in zip(nodes, copies):
            copy.next = copies[nodes.index(node.next)] if node.next else None
            copy.random = copies[nodes.index(node.random)] if node.random else None
        return copies[0] if copies else None
