class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = 0
        for sell in range(len(prices)):
            for buy in range(sell):
                if prices[sell] > prices[buy]:
                    best = max(best, prices[sell] - prices[buy] + self.maxProfit(prices[sell + 2 :]))
        return best
