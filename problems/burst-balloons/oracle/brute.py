from functools import cache


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        @cache
        def best(row: tuple[int, ...]) -> int:
            return max(
                (row[i - 1] * row[i] * row[i + 1] + best(row[:i] + row[i + 1 :]) for i in range(1, len(row) - 1)),
                default=0,
            )

        return best((1, *nums, 1))
