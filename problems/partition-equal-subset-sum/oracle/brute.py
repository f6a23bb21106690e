from itertools import product


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        return any(sum(signed) == 0 for signed in product(*[(x, -x) for x in nums]))
