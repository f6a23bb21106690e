class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        def totals(path: list[int], paid: int) -> list[int]:
            if path[-1] == dst:
                return [paid]
            onward = [(b, price) for a, b, price in flights if a == path[-1] and b not in path and len(path) <= k + 1]
            return [total for b, price in onward for total in totals([*path, b], paid + price)]

        return min(totals([src], 0), default=-1)
