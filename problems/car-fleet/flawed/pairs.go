func carFleet(target int, position []int, speed []int) int {
	fleets := 0
	for i := range position {
		leads := true
		for j := range position {
			if position[j] > position[i] && (target-position[j])*speed[i] >= (target-position[i])*speed[j] {
				leads = false
			}
		}
		if leads {
			fleets++
		}
	}
	return fleets
}
