class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        scores = [0, 0]
        for turn in range(len(piles)):
            scores[turn % 2] += piles.pop(0 if piles[0] >= piles[-1] else -1)
        return scores[0] > scores[1]
