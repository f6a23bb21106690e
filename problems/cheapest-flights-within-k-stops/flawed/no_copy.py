class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        least = [10**9] * n
        least[src] = 0
        for _ in range(k + 1):
            for a, b, price in flights:
                least[b] = min(least[b], least[a] + price)
        return -1 if least[dst] == 10**9 else least[dst]
