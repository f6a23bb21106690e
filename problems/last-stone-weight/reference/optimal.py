import heapq


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        negated = [-weight for weight in stones]
        heapq.heapify(negated)
        while len(negated) > 1:
            heaviest = heapq.heappop(negated)
            second = heapq.heappop(negated)
            # A stone of weight 0 changes nothing, so it may go back too.
            heapq.heappush(negated, heaviest - second)
        return -negated[0]
