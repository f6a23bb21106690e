import heapq


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heapq.heapify(stones)
        while len(stones) > 1:
            heapq.heappush(stones, abs(heapq.heappop(stones) - heapq.heappop(stones)))
        return stones[0]
