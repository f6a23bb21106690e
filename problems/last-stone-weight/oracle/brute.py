class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        while len(stones) > 1:
            *stones, lighter, heavier = sorted(stones)
            if lighter != heavier:
                stones.append(heavier - lighter)
        return sum(stones)
