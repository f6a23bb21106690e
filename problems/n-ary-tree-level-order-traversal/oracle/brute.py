from __future__ import annotations


def at_depth(node: Node, depth: int) -> list[int]:
    if depth == 0:
        return [node.val]
    return [value for child in node.children for value in at_depth(child, depth - 1)]


class Solution:
    def levelOrder(self, root: Node | None) -> list[list[int]]:
        rows: list[list[int]] = []
        while root and (row := at_depth(root, len(rows))):
            rows.append(row)
        return rows
