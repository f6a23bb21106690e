from functools import cache


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        @cache
        def fewest(left: int) -> int:
            if left == 0:
                return 0
            best = -1
            for coin in coins:
                if coin <= left:
                    rest = fewest(left - coin)
                    if rest != -1 and (best == -1 or rest + 1 < best):
                        best = rest + 1
            return best

        return fewest(amount)
