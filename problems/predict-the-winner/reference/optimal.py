class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        # lead[j] is the mover's lead on nums[i..j].
        lead = nums[:]
        for i in reversed(range(len(nums))):
            for j in range(i + 1, len(nums)):
                lead[j] = max(nums[i] - lead[j], nums[j] - lead[j - 1])
        return lead[-1] >= 0
