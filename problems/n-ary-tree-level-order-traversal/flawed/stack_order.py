from __future__ import annotations


class Solution:
    def levelOrder(self, root: Node | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            rows.append([node.val for node in level])
            below = []
            while level:
                below += level.pop().children
            level = below
        return rows
