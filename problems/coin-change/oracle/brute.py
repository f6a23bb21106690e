class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        # Every total that exactly `count` coins can make.
        totals, count = {0}, 0
        while totals:
            if amount in totals:
                return count
            totals = {t + c for t in totals for c in coins if t + c <= amount}
            count += 1
        return -1
