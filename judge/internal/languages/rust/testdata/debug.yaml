needs: gdb
source: |
  impl Solution {
      pub fn add(a: i32, b: i32) -> i32 {
          let total = a * b;
          total
      }
  }
talk: [["Breakpoint 1,", "{file}", "\n3\t", "(gdb) "], [p b, "= 3", "(gdb) "], [c, "\n6", "(gdb) "], [q]]
