from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        seen: set[Node] = set()

        def copy_of(original: Node) -> Node:
            seen.add(original)
            return Node(original.val, [copy_of(other) for other in original.neighbors if other not in seen])

        return copy_of(node) if node else None
