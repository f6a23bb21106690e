func reaches(nums []int, sum int) bool {
	if sum <= 0 || len(nums) == 0 {
		return sum == 0
	}
	return reaches(nums[1:], sum-nums[0]) || reaches(nums[1:], sum)
}

func canPartition(nums []int) bool {
	total := 0
	for _, x := range nums {
		total += x
	}
	return total%2 == 0 && reaches(nums, total/2)
}
