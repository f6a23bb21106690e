class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row, total = [1, *nums, 1], 0
        while len(row) > 2:
            i = row.index(min(row[1:-1]), 1)
            total += row[i - 1] * row[i] * row[i + 1]
            del row[i]
        return total
