from heapq import heappop, heappush


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        largest: list[int] = []
        for x in nums:
            heappush(largest, x)
            if len(largest) > k:
                heappop(largest)
        return largest[0]
