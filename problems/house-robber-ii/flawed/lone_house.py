class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(row: list[int]) -> int:
            before, best = 0, 0
            for coins in row:
                before, best = best, max(best, before + coins)
            return best

        return max(rob_row(nums[1:]), rob_row(nums[:-1]))
