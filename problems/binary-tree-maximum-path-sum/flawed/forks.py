from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        sums = []

        def gain(node: TreeNode | None) -> int:
            if node is None:
                return 0
            total = gain(node.left) + node.val + gain(node.right)
            sums.append(total)
            return max(0, total)

        gain(root)
        return max(sums)
