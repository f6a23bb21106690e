class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        hopeless: set[tuple[int, int]] = set()

        def fills(at: int, room: int) -> bool:
            if room <= 0 or at == len(nums):
                return room == 0
            if (nums[at], room) in hopeless:
                return False
            if fills(at + 1, room - nums[at]) or fills(at + 1, room):
                return True
            hopeless.add((nums[at], room))
            return False

        return sum(nums) % 2 == 0 and fills(0, sum(nums) // 2)
