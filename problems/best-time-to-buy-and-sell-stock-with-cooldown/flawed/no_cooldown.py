class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return sum(max(0, after - before) for before, after in zip(prices, prices[1:]))
