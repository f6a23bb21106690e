class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found: set[tuple[int, ...]] = {()}
        for x in nums:
            found |= {(*chosen, x) for chosen in found}
        return [list(chosen) for chosen in found]
