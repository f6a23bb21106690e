source: |
  public class Solution {
      public int add(int a, int b) {
          // The name alone would not do for jdb.
          return add(a * b);
      }
      int add(int total) { return total; }
  }
talk: [["Solution.add(), line=4", "return add(a * b)", "main[1] "], [print b, "b = 3", "main[1] "], [cont, "\n6"]]
