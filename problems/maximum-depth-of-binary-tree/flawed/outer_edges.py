from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        left = right = root
        depth = 0
        while left or right:
            left = left.left if left else None
            right = right.right if right else None
            depth += 1
        return depth
