source: |
  from typing import List
  class Solution:
      def add(self, a: int, b: int) -> int:
          total = a * b
          breakpoint()
          return total
talk: [["{file}(4)add()", "(Pdb) "], [p b, "3", "(Pdb) "], [c, "mine.py(", "(Pdb) "], [p total, "6", "(Pdb) "], [c, "\n6"]]
pauses: true
