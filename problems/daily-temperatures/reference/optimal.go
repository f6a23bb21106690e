func dailyTemperatures(temperatures []int) []int {
	waits := make([]int, len(temperatures))
	var waiting []int
	for today, temperature := range temperatures {
		for len(waiting) > 0 && temperatures[waiting[len(waiting)-1]] < temperature {
			day := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			waits[day] = today - day
		}
		waiting = append(waiting, today)
	}
	return waits
}
