from __future__ import annotations


def height_and_longest(node: TreeNode | None) -> tuple[int, int]:
    if node is None:
        return 0, 0
    left, within_left = height_and_longest(node.left)
    right, within_right = height_and_longest(node.right)
    return 1 + max(left, right), max(left + right + 1, within_left, within_right)


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        return height_and_longest(root)[1]
