from functools import cache


class Solution:
    def divisorGame(self, n: int) -> bool:
        @cache
        def can_win(n: int) -> bool:
            for x in range(1, n):
                if n % x == 0 and not can_win(n - x):
                    return True
            return False

        return can_win(n)
