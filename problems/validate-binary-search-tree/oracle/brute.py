from __future__ import annotations


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def nodes(top: TreeNode | None) -> list[TreeNode]:
            return [top, *nodes(top.left), *nodes(top.right)] if top else []

        return all(
            all(below.val < node.val for below in nodes(node.left))
            and all(below.val > node.val for below in nodes(node.right))
            for node in nodes(root)
        )
