class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        if not coins:
            return int(amount == 0)
        return sum(self.change(left, coins[1:]) for left in range(amount, -1, -coins[0]))
