from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        return node
