from __future__ import annotations


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        def at(node: TreeNode | None, depth: int) -> list[int]:
            if node is None:
                return []
            if depth == 0:
                return [node.val]
            return at(node.left, depth - 1) + at(node.right, depth - 1)

        lines: list[list[int]] = []
        while line := at(root, len(lines)):
            lines.append(line)
        return lines
