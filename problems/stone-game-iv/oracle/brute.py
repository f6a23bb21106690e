class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        squares = {k * k for k in range(1, n + 1)}
        losing = [0]
        for heap in range(1, n + 1):
            if all(heap - low not in squares for low in losing):
                losing.append(heap)
        return n not in losing
