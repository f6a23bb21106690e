func jump(nums []int) int {
	if len(nums) == 1 {
		return 0
	}
	fewest := math.MaxInt32
	for distance := 1; distance <= nums[0] && distance < len(nums); distance++ {
		fewest = min(fewest, 1+jump(nums[distance:]))
	}
	return fewest
}
