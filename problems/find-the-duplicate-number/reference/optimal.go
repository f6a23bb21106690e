func findDuplicate(nums []int) int {
	slow, fast := nums[0], nums[nums[0]]
	for slow != fast {
		slow = nums[slow]
		fast = nums[nums[fast]]
	}
	// Equal walks from here and from 0 meet at the loop's entrance.
	entrance := 0
	for entrance != slow {
		entrance = nums[entrance]
		slow = nums[slow]
	}
	return entrance
}
