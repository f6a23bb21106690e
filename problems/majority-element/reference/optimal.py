class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate = lead = 0
        for x in nums:
            if lead == 0:
                candidate = x
            lead += 1 if x == candidate else -1
        return candidate
