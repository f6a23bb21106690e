from __future__ import annotations


def values(node: TreeNode | None) -> list[int]:
    return [node.val, *values(node.left), *values(node.right)] if node else []


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        return values(p) == values(q)
