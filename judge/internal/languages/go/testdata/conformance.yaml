todo: panic("not implemented")
echo: [return x]
fresh: "return &TreeNode{Val: x.Val}"
asks: return isBadVersion(x)
check: ["{tool}", vet]
starters:
  cache: ["func Constructor(capacity int) LRUCache {"]
  cycle: ["func hasCycle(head *ListNode) bool {"]
  codec: ["func (this *Codec) serialize(root *TreeNode) string {"]
