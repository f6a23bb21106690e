from __future__ import annotations


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        lines = []
        level = [root]
        while any(level):
            lines.append([node.val for node in level if node and node.val])
            level = [kid for node in level if node for kid in (node.left, node.right)]
        return lines
