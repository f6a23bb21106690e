class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        # Bit s is set when some subset adds up to s.
        possible = 1
        for x in nums:
            possible |= possible << x
        return (possible >> half) & 1 == 1
