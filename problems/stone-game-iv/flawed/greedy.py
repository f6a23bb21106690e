from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        moves = 0
        while n > 0:
            n -= isqrt(n) ** 2
            moves += 1
        return moves % 2 == 1
