from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        nodes = []
        node = head
        while node:
            nodes.append(node)
            node = node.next
        for node, value in zip(nodes, [n.val for n in reversed(nodes)]):
            node.val = value
        return head
