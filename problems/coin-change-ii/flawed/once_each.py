class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for a in range(amount, coin - 1, -1):
                ways[a] += ways[a - coin]
        return ways[amount]
