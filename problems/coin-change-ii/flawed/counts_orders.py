class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1]
        for a in range(1, amount + 1):
            ways.append(sum(ways[a - coin] for coin in coins if coin <= a))
        return ways[amount]
