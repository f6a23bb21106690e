class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        never = 100_000
        cost = [never] * n
        cost[src] = 0
        for _ in range(k + 1):
            before = cost[:]
            for a, b, price in flights:
                cost[b] = min(cost[b], before[a] + price)
        return -1 if cost[dst] == never else cost[dst]
