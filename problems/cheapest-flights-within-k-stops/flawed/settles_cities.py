import heapq


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        heap = [(0, src, 0)]
        settled = set()
        while heap:
            paid, city, taken = heapq.heappop(heap)
            if city == dst:
                return paid
            if city in settled:
                continue
            settled.add(city)
            for a, b, price in flights:
                if a == city and taken <= k:
                    heapq.heappush(heap, (paid + price, b, taken + 1))
        return -1
