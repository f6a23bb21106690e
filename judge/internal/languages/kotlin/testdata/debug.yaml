deep: true
source: |
  class Solution {
      fun add(a: Int, b: Int): Int {
          return a * b
      }
  }
talk: [["Solution.add(), line=3", "return a * b", "main[1] "], [print b, "b = 3", "main[1] "], [cont, "\n6"]]
