from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        best = root.val

        # The best sum going down from the node, or zero for taking nothing.
        def gain(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            left = gain(node.left)
            right = gain(node.right)
            best = max(best, left + node.val + right)
            return max(0, node.val + max(left, right))

        gain(root)
        return best
