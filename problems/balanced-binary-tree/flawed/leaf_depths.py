from __future__ import annotations


def depths(node: TreeNode | None) -> set[int]:
    return {1 + depth for depth in depths(node.left) | depths(node.right)} if node else {0}


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        return max(depths(root)) - min(depths(root)) <= 1
