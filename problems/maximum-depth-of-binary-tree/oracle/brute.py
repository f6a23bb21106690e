from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        level, count = [root] if root else [], 0
        while level:
            level = [kid for node in level for kid in (node.left, node.right) if kid]
            count += 1
        return count
