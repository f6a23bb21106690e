from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view: list[int] = []

        def visit(node: TreeNode | None, depth: int) -> None:
            if node:
                if depth == len(view):
                    view.append(node.val)
                visit(node.left, depth + 1)
                visit(node.right, depth + 1)

        visit(root, 0)
        return view
