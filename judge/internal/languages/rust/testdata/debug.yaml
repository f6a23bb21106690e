needs: gdb
source: |
  impl Solution {
      pub fn add(a: i32, b: i32) -> i32 {
          let total = a * b;
          total
      }
  }
talk: [["{file}:3", "(gdb) "], [p b, "= 3", "(gdb) "], [c, "\n6", "(gdb) "], [q]]
