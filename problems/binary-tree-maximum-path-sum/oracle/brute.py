class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        nodes = [root]
        links: dict[TreeNode, list[TreeNode]] = {root: []}
        for node in nodes:
            for child in (node.left, node.right):
                if child:
                    nodes.append(child)
                    links[node].append(child)
                    links[child] = [node]
        paths = [[node] for node in nodes]
        for path in paths:
            paths += [[*path, other] for other in links[path[-1]] if other not in path]
        return max(sum(node.val for node in path) for path in paths)
