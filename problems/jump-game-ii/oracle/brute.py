class Solution:
    def jump(self, nums: list[int]) -> int:
        fewest = [0]
        for j in range(1, len(nums)):
            fewest.append(1 + min(fewest[i] for i in range(j) if j - i <= nums[i]))
        return fewest[-1]
