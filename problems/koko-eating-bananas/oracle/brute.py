class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        speed = 1
        while sum(len(range(0, pile, speed)) for pile in piles) > h:
            speed += 1
        return speed
