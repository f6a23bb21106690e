from __future__ import annotations


def height(node: TreeNode | None) -> int:
    return 1 + max(height(node.left), height(node.right)) if node else 0


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode) -> int:
        return height(root.left) + height(root.right)
