- reason: "line 3: index out of bounds"
  source: |
    fn count(n: i32) -> i32 {
        let v: Vec<i32> = vec![];
        v[n as usize]
    }
- reason: the recursion of down never ends
  source: |
    fn down(n: i32) -> i32 { 1 + down(n ^ 1) }
    fn count(n: i32) -> i32 { down(n) }
- source: |
    fn count(n: i32) -> i32 { if n == 0 { 0 } else { 1 + count(n - 1) } }
- source: |
    // gen is a keyword from the 2024 edition on.
    fn count(n: i32) -> i32 { let gen = n; gen }
