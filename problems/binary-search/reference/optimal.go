func search(nums []int, target int) int {
	for lo, hi := 0, len(nums)-1; lo <= hi; {
		mid := lo + (hi-lo)/2
		switch {
		case nums[mid] == target:
			return mid
		case nums[mid] < target:
			lo = mid + 1
		default:
			hi = mid - 1
		}
	}
	return -1
}
