from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        product = prod(x for x in nums if x != 0)
        if 0 in nums:
            return [product if x == 0 else 0 for x in nums]
        return [product // x for x in nums]
