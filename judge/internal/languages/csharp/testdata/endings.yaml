- reason: "line 2: IndexOutOfRangeException"
  source: |
    public class Solution {
        public int Count(int n) => (new int[1])[n];
    }
- reason: the recursion of Down never ends
  source: |
    public class Solution {
        public int Count(int n) {
            int Down(int i) => 1 + Down(i + 1);
            return Down(n);
        }
    }
- source: |
    public class Solution {
        public int Count(int n) => n == 0 ? 0 : 1 + Count(n - 1);
    }
