from __future__ import annotations


def gain_and_best(node: TreeNode | None) -> tuple[int, int]:
    if node is None:
        return 0, 0
    left, best_left = gain_and_best(node.left)
    right, best_right = gain_and_best(node.right)
    return max(0, node.val + max(left, right)), max(left + node.val + right, best_left, best_right)


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        return gain_and_best(root)[1]
