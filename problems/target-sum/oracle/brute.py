from itertools import product


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        return sum(sum(signed) == target for signed in product(*[(x, -x) for x in nums]))
