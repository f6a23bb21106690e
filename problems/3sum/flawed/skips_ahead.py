class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found = set()
        for i in range(len(nums) - 2):
            if nums[i] == nums[i + 1]:
                continue
            lo, hi = i + 1, len(nums) - 1
            while lo < hi:
                total = nums[i] + nums[lo] + nums[hi]
                if total == 0:
                    found.add((nums[i], nums[lo], nums[hi]))
                if total < 0:
                    lo += 1
                else:
                    hi -= 1
        return [list(triple) for triple in found]
