class Solution:
    def reorderList(self, head: ListNode) -> None:
        nodes = [head]
        while after := nodes[-1].next:
            nodes.append(after)
        half = (len(nodes) + 1) // 2
        nodes[::2], nodes[1::2] = nodes[:half], nodes[half:]
        for node, following in zip(nodes, nodes[1:]):
            node.next = following
        nodes[-1].next = None
