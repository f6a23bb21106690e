- reason: "line 2: NoMethodError: undefined method"
  source: |
    def count(n)
      [][n].size
    end
- reason: the recursion of down never ends
  source: |
    def down(n) = 1 + down(n + 1)
    def count(n) = down(n)
- source: |
    def count(n) = n.zero? ? 0 : [1].sum { 1 + count(n - 1) }
- grows: n^2
  source: |
    def count(n) = (1..n).each_with_object([]) { |i, seen| seen << i unless seen.include?(i) }.size
