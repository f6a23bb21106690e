todo: throw new UnsupportedOperationException("not implemented");
echo: [return x;]
fresh: return new TreeNode(x.val);
asks: return isBadVersion(x);
lists: true
check: ["{tool}", -Werror]
starters:
  levels: ["public List<List<Integer>> levelOrder(TreeNode root) {"]
  ask: ["class Solution extends VersionControl {"]
