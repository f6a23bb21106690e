from __future__ import annotations


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        # Copy each node to the place reached by taking every turn the other way.
        copies: dict[str, TreeNode] = {}
        pending = [(root, "")]
        while pending:
            node, path = pending.pop()
            if node:
                copies[path] = TreeNode(node.val)
                pending += [(node.left, path + "R"), (node.right, path + "L")]
        for path, copy in copies.items():
            copy.left, copy.right = copies.get(path + "L"), copies.get(path + "R")
        return copies.get("")
