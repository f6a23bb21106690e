from itertools import combinations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max([0] + [sell - buy for buy, sell in combinations(prices, 2)])
