class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        children = [child for child in (root.left, root.right) if child]
        return 1 + sum(self.goodNodes(child) - (child.val < root.val) for child in children)
