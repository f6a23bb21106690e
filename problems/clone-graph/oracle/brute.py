from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if node is None:
            return None
        found = [node]
        for original in found:
            found += [other for other in original.neighbors if other not in found]
        copies = [Node(number) for number in range(len(found) + 1)]
        for original in found:
            copies[original.val].neighbors = [copies[other.val] for other in original.neighbors]
        return copies[node.val]
