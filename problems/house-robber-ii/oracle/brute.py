class Solution:
    def rob(self, nums: list[int]) -> int:
        n = len(nums)
        ends = 1 | 1 << (n - 1)
        return max(
            sum(coins for i, coins in enumerate(nums) if chosen >> i & 1)
            for chosen in range(1 << n)
            if not chosen & chosen << 1 and (n == 1 or chosen & ends != ends)
        )
