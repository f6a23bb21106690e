from __future__ import annotations


def written(node: TreeNode | None) -> str:
    return f"({written(node.left)} {node.val} {written(node.right)})" if node else "."


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        return written(p) == written(q)
