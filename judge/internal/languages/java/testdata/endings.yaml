- reason: "line 3: ArrayIndexOutOfBoundsException"
  source: |
    class Solution { int count(int n) {
        int[] v = {};
        return v[n];
    } }
- reason: the recursion of down never ends
  source: |
    class Solution {
        int down(int n) { return 1 + down(n + 1); }
        int count(int n) { return down(n); }
    }
- source: |
    class Solution { int count(int n) { return n == 0 ? 0 : 1 + count(n - 1); } }
