class Solution:
    def levelOrder(self, root: Node) -> list[list[int]]:
        rows = []
        level = [root]
        while level:
            rows.append([node.val for node in level])
            level = [child for node in level for child in node.children]
        return rows
