func jump(nums []int) int {
	jumps, levelEnd, reach := 0, 0, 0
	for i, distance := range nums[:len(nums)-1] {
		reach = max(reach, i+distance)
		if i == levelEnd {
			jumps++
			levelEnd = reach
		}
	}
	return jumps
}
