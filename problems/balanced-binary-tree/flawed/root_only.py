from __future__ import annotations


def height(node: TreeNode | None) -> int:
    return 1 + max(height(node.left), height(node.right)) if node else 0


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        return root is None or abs(height(root.left) - height(root.right)) <= 1
