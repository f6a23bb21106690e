class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        # The values of a run all lie the same distance above their rank.
        offsets = [x - rank for rank, x in enumerate(sorted(set(nums)))]
        return max(map(offsets.count, offsets), default=0)
