from __future__ import annotations


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        return nodes[len(nodes) // 2]
