class Solution:
    def rob(self, nums: list[int]) -> int:
        def best(i: int) -> int:
            return 0 if i >= len(nums) else max(best(i + 1), nums[i] + best(i + 2))

        return best(0)
