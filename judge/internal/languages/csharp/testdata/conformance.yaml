todo: throw new NotImplementedException();
echo: [return x;]
fresh: return new TreeNode(x.val);
asks: return IsBadVersion(x);
lists: true
main: "class P { static void Main() {} }"
starters:
  levels: ["public IList<IList<int>> LevelOrder(TreeNode root) {"]
  ask: ["public class Solution : VersionControl {"]
