from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        # Insert the values as into a search tree that is ordered by inorder.
        def insert(node: TreeNode | None, value: int) -> TreeNode:
            if node is None:
                return TreeNode(value)
            if inorder.index(value) < inorder.index(node.val):
                node.left = insert(node.left, value)
            else:
                node.right = insert(node.right, value)
            return node

        root = None
        for value in preorder:
            root = insert(root, value)
        return root
