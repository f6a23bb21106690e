todo: raise NotImplementedError
echo: [x]
fresh: TreeNode.new(x.val)
asks: is_bad_version(x)
check: ["{tool}", -w]
starters:
  levels: ["# @return {Integer[][]}", "def level_order(root)"]
  cache: ["def initialize(capacity)"]
