class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        possible = [True] + [False] * half
        for x in nums:
            for total in range(x, half + 1):
                possible[total] |= possible[total - x]
        return not odd and possible[half]
