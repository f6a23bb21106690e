from __future__ import annotations


def subtree(node: TreeNode | None) -> list[TreeNode]:
    return [node, *subtree(node.left), *subtree(node.right)] if node else []


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        return [node for node in subtree(root) if {p, q} <= set(subtree(node))][-1]
