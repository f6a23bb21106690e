func trap(height []int) int {
	water, pool, wall := 0, 0, 0
	for _, h := range height {
		if h >= wall {
			water += pool
			pool, wall = 0, h
		} else {
			pool += wall - h
		}
	}
	return water
}
