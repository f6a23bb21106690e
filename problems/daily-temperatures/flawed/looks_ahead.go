func dailyTemperatures(temperatures []int) []int {
	waits := make([]int, len(temperatures))
	for day, today := range temperatures {
		for wait, later := range temperatures[day:] {
			if later > today {
				waits[day] = wait
				break
			}
		}
	}
	return waits
}
