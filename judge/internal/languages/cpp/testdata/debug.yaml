needs: gdb
deep: true
source: |
  class Solution {
  public:
      int add(int a, int b) {
          vector<int> total{a * b};
          return total[0];
      }
  };
talk: [["Breakpoint 1,", "{file}", "\n4\t", "(gdb) "], [p b, "= 3", "(gdb) "], [c, "\n6", "(gdb) "], [q]]
