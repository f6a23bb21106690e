from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        sums = []

        def gain(node: TreeNode | None) -> int:
            if node is None:
                return 0
            left, right = gain(node.left), gain(node.right)
            sums.append(left + node.val + right)
            return node.val + max(left, right)

        gain(root)
        return max(sums)
