from __future__ import annotations


def size(node: TreeNode | None) -> int:
    return 1 + size(node.left) + size(node.right) if node else 0


def alike(a: TreeNode | None, b: TreeNode | None) -> bool:
    if a is None or b is None:
        return a is b
    return a.val == b.val and alike(a.left, b.left) and alike(a.right, b.right)


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        wanted = size(subRoot)
        found = False

        def count(node: TreeNode | None) -> int:
            nonlocal found
            if node is None:
                return 0
            nodes = 1 + count(node.left) + count(node.right)
            # Subtrees of one size never overlap, so no node is compared twice.
            if nodes == wanted and alike(node, subRoot):
                found = True
            return nodes

        count(root)
        return found
