class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        values = [1, *nums, 1]
        n = len(values)
        # best[left][right] covers the balloons strictly between the two.
        best = [[0] * n for _ in range(n)]
        for left in reversed(range(n)):
            row = best[left]
            for right in range(left + 2, n):
                ends = values[left] * values[right]
                row[right] = max(row[last] + ends * values[last] + best[last][right] for last in range(left + 1, right))
        return best[0][-1]
