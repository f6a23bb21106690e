- reason: "line 3: IndexError: list index out of range"
  source: |
    def count(n):
        v = []
        return v[n]
- reason: the recursion of down never ends
  source: |
    def down(n): return 1 + down(n + 1)
    def count(n): return down(n)
- source: |
    @cache
    def count(n):
        for step in (1,):
            return n and 1 + count(n - step)
- source: |
    @cache
    def count(n): return n and 1 + min(count(n - step) for step in (1,))
- env: [JUDGE_SMALL_STACK=1] # the way taken on macOS
  source: |
    @cache
    def count(n): return n and 1 + min(count(n - step) for step in (1,))
- source: |
    def count(n): return n and 1 + max(map(count, [n - 1]))
- reason: the recursion of down never ends
  source: |
    @cache
    def down(n): return 1 + down(n + 1)
    def count(n): return down(n)
- reason: ^needed more than
  source: |
    def count(n): return len([[0] * n for _ in range(n)])
- source: |
    # Names that some Pythons lack.
    from itertools import pairwise
    def count(n):
        heap = [3]
        heapq.heappush_max(heap, 9)
        words = ["a", "ccc"]
        insort(words, "bb", key=len)
        assert heappop_max(heap) == 9 and list(pairwise("abc")) == [("a", "b"), ("b", "c")] and list(batched("abc", 2)) == [("a", "b"), ("c",)]
        assert lcm(4, 6) == 12 and cbrt(64) == 4 and words[1] == "bb" and bisect.bisect_left(range(9), 4, key=lambda x: 2 * x) == 2
        return n
