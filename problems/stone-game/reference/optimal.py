class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        # Alice can take every even place or every odd place, whichever holds more.
        return True
