class Solution:
    def canWinNim(self, n: int) -> bool:
        wins = [False]
        for _ in range(n):
            wins.append(not all(wins[-3:]))
        return wins[n]
