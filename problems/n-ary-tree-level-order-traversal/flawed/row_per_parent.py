from __future__ import annotations


class Solution:
    def levelOrder(self, root: Node | None) -> list[list[int]]:
        if root is None:
            return []
        rows = [[root.val]]
        queue = [root]
        for node in queue:
            if node.children:
                rows.append([child.val for child in node.children])
                queue += node.children
        return rows
