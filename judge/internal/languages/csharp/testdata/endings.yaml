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
- grows: n^2
  source: |
    public int Count(int n) {
        var seen = new List<int>();
        foreach (int i in Enumerable.Range(0, n)) { if (!seen.Contains(i)) seen.Add(i); }
        return seen.Count;
    }
