todo: TODO("not implemented")
echo: [return x]
fresh: return TreeNode(x!!.`val`)
asks: return isBadVersion(x)
lists: true
main: fun main() {}
starters:
  levels: ["fun levelOrder(root: TreeNode?): List<List<Int>> {"]
  cache: ["class LRUCache(capacity: Int) {"]
  ask: ["class Solution : VersionControl() {", "override fun"]
