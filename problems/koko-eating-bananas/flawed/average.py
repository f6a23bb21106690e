class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        return (sum(piles) + h - 1) // h
