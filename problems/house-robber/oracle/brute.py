class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(
            sum(coins for i, coins in enumerate(nums) if chosen >> i & 1)
            for chosen in range(1 << len(nums))
            if not chosen & chosen << 1
        )
