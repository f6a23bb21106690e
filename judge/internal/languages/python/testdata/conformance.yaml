todo: raise NotImplementedError
echo: [return x]
fresh: return TreeNode(x.val)
asks: return isBadVersion(x)
check: ["{tool}"] # it evaluates the annotations
starters:
  levels: ["def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:"]
