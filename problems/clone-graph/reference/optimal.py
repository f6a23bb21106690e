from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def copy_of(original: Node) -> Node:
            if original not in copies:
                # Entered first, because every neighbour links back to it.
                copy = copies[original] = Node(original.val)
                copy.neighbors = [copy_of(other) for other in original.neighbors]
            return copies[original]

        return copy_of(node) if node else None
