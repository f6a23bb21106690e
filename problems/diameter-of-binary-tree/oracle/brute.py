from __future__ import annotations

from os.path import commonprefix


def routes(node: TreeNode | None, turns: str) -> list[str]:
    return [turns, *routes(node.left, turns + "L"), *routes(node.right, turns + "R")] if node else []


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        every = routes(root, "")
        return max(len(a) + len(b) - 2 * len(commonprefix([a, b])) for a in every for b in every)
