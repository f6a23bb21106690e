class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow = nums[slow]
            fast = nums[nums[fast]]
        # Equal walks from here and from 0 meet at the loop's entrance.
        entrance = 0
        while entrance != slow:
            entrance = nums[entrance]
            slow = nums[slow]
        return entrance
