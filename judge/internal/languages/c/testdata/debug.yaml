needs: gdb
source: |
  // Adds.
  int add(int a, int b) {
      int total = a * b;
      return total;
  }
talk: [["Breakpoint 1,", "{file}", "\n3\t", "(gdb) "], [p b, "= 3", "(gdb) "], [c, "\n6", "(gdb) "], [q]]
