class Solution:
    def reorderList(self, head: ListNode) -> None:
        nodes = [head]
        while after := nodes[-1].next:
            nodes.append(after)
        order = [nodes[-1 - i // 2] if i % 2 else nodes[i // 2] for i in range(len(nodes))]
        for node, following in zip(order, order[1:]):
            node.next = following
