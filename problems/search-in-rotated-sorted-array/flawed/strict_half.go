func search(nums []int, target int) int {
	for lo, hi := 0, len(nums)-1; lo <= hi; {
		mid := (lo + hi) / 2
		if nums[mid] == target {
			return mid
		}
		var goLeft bool
		if nums[lo] < nums[mid] {
			goLeft = nums[lo] <= target && target < nums[mid]
		} else {
			goLeft = target < nums[mid] || target > nums[hi]
		}
		if goLeft {
			hi = mid - 1
		} else {
			lo = mid + 1
		}
	}
	return -1
}
