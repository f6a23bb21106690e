from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        place = {value: i for i, value in enumerate(inorder)}

        def build(start: int, end: int) -> TreeNode | None:
            if start >= end or not preorder:
                return None
            node = TreeNode(preorder.pop(0))
            node.right = build(place[node.val] + 1, end)
            node.left = build(start, place[node.val])
            return node

        return build(0, len(inorder))
