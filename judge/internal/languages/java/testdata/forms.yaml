- name: no imports, a package line and a scratch main
  signature: range
  source: |
    package leetcode.easy;
    import javafx.util.Pair;
    public final class Solution {
        public Object upTo(int n) {
            System.out.println("System.in " + new HashSet<>(List.of(new Pair<>(1, 2), new Pair<>(1, 2))));
            return new Object[] {new int[] {1}, IntStream.range(0, 2).boxed().collect(Collectors.toList()), null, List.of("1")}[n];
        }
        public static void main(String[] args) {}
    }
    class Array {}
  runs:
    - {in: "0", out: "[1]", stderr: "[1=2]"}
    - {in: "1", out: "[0,1]"}
    - {in: "2", out: "!nothing (null) where an array"}
    - {in: "3", out: "!holds a value of type String"}
    - {in: "4", fails: true, stderr: "(mine:6)"}
- name: a method with no class
  signature: ratio
  source: "import java.util.List;\ndouble ratio(double a, double b) { return a / b; } // no line break"
  runs: [{in: "1;4", out: "0.25"}, {in: "0;0", out: NaN}, {in: "-1;0", out: -Infinity}]
- name: classes within another
  signature: graft
  source: |
    public class Trees {
        private class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }
        class Solution {
            TreeNode graft(TreeNode root, ListNode head) throws Exception {
                root.left = head == null ? root : new TreeNode(2 * head.next.val, root.right.left, null);
                return root;
            }
        }
    }
  runs: [{in: "[1,null,2,3];[4,5]", out: "[1,10,2,3,null,3]"}, {in: "[1];[]", out: "!has a cycle"}]
- name: in place, in a class that bears the name of the method
  signature: rotate
  source: "public class rotate { static void rotate(int[][] m) { m[0] = m[1]; } }"
  runs: [{in: "[[1,2],[3,4]]", out: "[[3,4],[3,4]]"}]
- name: cycle
  signature: cycle
  source: "public class Solution { public boolean hasCycle(ListNode h) { return h.next.next.next == h.next; } }"
  runs: [{in: "[1,2,3];1", out: "true"}, {in: "[1,2,3];-1", out: "false"}]
- {name: misspelt, signature: game, missing: "public boolean divisorGame(int n)", source: "class Solution { boolean divisorGmae(int n) { return true; } }"}
- {name: a method too few, signature: cache, missing: "does not define put", source: "class LRUCache { int get(int k) { return 0; } void set(int k, int v) {} }"}
- {name: reads stdin, signature: game, program: true, source: "class Solution { static boolean solution(int n) { return true; }\n public static void main(String[] a) { new Scanner(System.in); } }"}
- {name: only prints, signature: game, program: true, source: "class Solution { public static void main(String[] a) { System.out.println(true); } }"}
- name: an inner class
  signature: count
  source: |
    public class Outer {
        int one = 1;
        public static void main(String[] args) { Solution s = new Outer().new Solution(); }
        class Solution { public int count(int n) { return n + one; } }
    }
  runs: [{in: "1", out: "2"}]
- {name: the line of another signature, signature: count, invalid: "mine:2: error: this signature is not", source: "class Solution {\n int count(String s) { return 1; } }"}
- name: no string for an empty tree
  signature: codec
  source: |
    class Codec {
        String serialize(TreeNode root) { return root == null ? null : "" + root.val; }
        TreeNode deserialize(String data) { return data == null ? null : new TreeNode(Integer.parseInt(data)); }
    }
  runs: [{in: "[]", out: "[]"}, {in: "[-7]", out: "[-7]"}]
