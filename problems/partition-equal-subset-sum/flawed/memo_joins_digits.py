class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        memo: dict[str, bool] = {}

        def fills(at: int, room: int) -> bool:
            if room <= 0 or at == len(nums):
                return room == 0
            key = f"{at}{room}"
            if key not in memo:
                memo[key] = fills(at + 1, room) or fills(at + 1, room - nums[at])
            return memo[key]

        return sum(nums) % 2 == 0 and fills(0, sum(nums) // 2)
