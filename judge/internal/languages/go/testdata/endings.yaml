- reason: "line 3: index out of range"
  source: |
    func count(n int) int {
        var v []int
        return v[n]
    }
- reason: the recursion of down never ends
  source: |
    func down(n int) int { return 1 + down(n+1) }
    func count(n int) int { return down(n) }
- source: |
    func count(n int) int {
        if n == 0 { return 0 }
        return 1 + count(n-1)
    }
