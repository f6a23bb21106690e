from functools import cache


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]

        @cache
        def best(left: int, right: int) -> int:
            return max(
                (best(left, k) + row[k - 1] * row[k] * row[k + 1] + best(k, right) for k in range(left + 1, right)),
                default=0,
            )

        return best(0, len(row) - 1)
