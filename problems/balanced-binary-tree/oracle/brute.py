from __future__ import annotations


def levels(node: TreeNode | None) -> list[list[TreeNode]]:
    rows = []
    row = [node] if node else []
    while row:
        rows.append(row)
        row = [child for parent in row for child in (parent.left, parent.right) if child]
    return rows


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        return all(abs(len(levels(node.left)) - len(levels(node.right))) < 2 for row in levels(root) for node in row)
