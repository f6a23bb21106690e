func permute(nums []int) [][]int {
	var all [][]int
	var fill func(place int)
	fill = func(place int) {
		if place == len(nums) {
			all = append(all, nums)
		}
		for i := place; i < len(nums); i++ {
			nums[place], nums[i] = nums[i], nums[place]
			fill(place + 1)
			nums[place], nums[i] = nums[i], nums[place]
		}
	}
	fill(0)
	return all
}
