- name: no package or imports
  signature: range
  source: |
    func upTo(n int) (out []int) {
        list := struct{ Len int }{n}
        for i := list.Len; i > 0; i-- { out = append(out, max(i)) }
        sort.Ints(out)
        fmt.Println("sorted", math.MaxInt8)
        _ = 1 / (n - 3)
        return out
    }
    func max(i int) int { return i }
    var strconv, os = 1, 2
  runs:
    - {in: "2", out: "[1,2]", stderr: sorted 127}
    - {in: "0", out: "[]"}
    - {in: "3", fails: true, stderr: "mine:6"}
- name: own package, an unused import, a scratch main and an alias
  signature: game
  source: |
    // Package games reads no os.Stdin.
    package games
    import (
        "fmt"
        "strings"
    )
    type Solution struct{}
    func (s *Solution) solution(n int) bool { return n%2 == 0 }
    func init() { fmt.Println("early") }
    func main() { fmt.Println(`fmt.Scan(&n)`) }
  runs: [{in: "2", out: "true", stderr: early}]
- name: doubles
  signature: ratio
  source: "func ratio(a, b float64) float64 { return a / b }"
  runs: [{in: "1;4", out: "0.25"}, {in: "0;0", out: NaN}, {in: "-1;0", out: -Infinity}]
- name: in place
  signature: rotate
  source: "func rotate(m [][]int) { m[0][1] = m[1][0] }"
  runs: [{in: "[[1,2],[3,4]]", out: "[[1,3],[3,4]]"}]
- name: own nodes
  signature: graft
  source: |
    type ListNode struct { Next *ListNode; Val, extra int }
    func graft(root *TreeNode, head *ListNode) *TreeNode {
        root.Left = root
        if head != nil { root.Left = &TreeNode{2 * head.Next.Val, root.Right.Left, nil} }
        return root
    }
  runs: [{in: "[1,null,2,3];[4,5]", out: "[1,10,2,3,null,3]"}, {in: "[1];[]", out: "!has a cycle"}]
- name: a list that loops
  signature: tail
  source: "func tail(h *ListNode) *ListNode { h.Next = h; return h }"
  runs: [{in: "[1]", out: "!linked list that has a cycle"}]
- name: cycle
  signature: cycle
  source: "func hasCycle(h *ListNode) bool { return h.Next.Next.Next == h.Next }"
  runs: [{in: "[1,2,3];1", out: "true"}, {in: "[1,2,3];-1", out: "false"}]
- {name: misspelt, signature: game, missing: "func divisorGame(n int) bool", source: "func DivisorGame(n int) bool { return true }"}
- {name: compile error, signature: game, invalid: "mine:1:39", source: "func divisorGame(n int) bool { return m }"}
- {name: reads stdin, signature: game, program: true, source: "func divisorGame(n int) bool { return true }\nfunc main() { fmt.Scan(&n) }"}
- {name: an int for an unsigned, signature: unsigned, source: "func echo(x int) int { return x + 1 }", runs: [{in: "2147483647", out: "2147483648"}]}
- name: a round trip with capitals, and no constructor
  signature: trip
  source: "type Codec struct{}\nfunc (c *Codec) Encode(x string) string { return x + x }\nfunc (c *Codec) Decode(x string) string { return x[1:] }"
  runs: [{in: '"a"', out: '"a"'}]
- {name: another signature, signature: count, invalid: "mine:2: error: this signature is not", source: "\nfunc count(s string) int { return 1 }"}
- name: generic gods, with no import
  signature: count
  source: |
    func count(n int) int {
        tree := redblacktree.New[int, int]()
        tree.Put(n, 1)
        return tree.Left().Key + treeset.New(1, 1, 2).Size()
    }
  runs: [{in: "5", out: "7"}]
- name: generic gods, imported
  signature: count
  source: |
    import "github.com/emirpasic/gods/v2/sets/treeset"
    func count(n int) int { return treeset.New(n, 9).Values()[0] }
  runs: [{in: "5", out: "5"}]
- name: gods, with and without an import
  signature: count
  source: |
    import "github.com/emirpasic/gods/sets/treeset"
    func count(n int) int {
        tree := redblacktree.NewWith(utils.IntComparator)
        tree.Put(n, nil)
        return tree.Left().Key.(int) + treeset.NewWithIntComparator(1, 1, 2).Size()
    }
  runs: [{in: "5", out: "7"}]
