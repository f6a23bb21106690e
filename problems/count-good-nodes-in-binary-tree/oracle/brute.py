class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        paths = [[root]]
        for path in paths:
            paths += [[*path, child] for child in (path[-1].left, path[-1].right) if child]
        return sum(all(node.val <= path[-1].val for node in path) for path in paths)
