func networkDelayTime(times [][]int, n int, k int) int {
	links := make([][][]int, n+1)
	for _, link := range times {
		links[link[0]] = append(links[link[0]], link)
	}
	heard, onRoute := map[int]int{}, make([]bool, n+1)
	var follow func(machine, now int)
	follow = func(machine, now int) {
		if at, ok := heard[machine]; !ok || now < at {
			heard[machine] = now
		}
		onRoute[machine] = true
		for _, link := range links[machine] {
			if !onRoute[link[1]] {
				follow(link[1], now+link[2])
			}
		}
		onRoute[machine] = false
	}
	follow(k, 0)
	if len(heard) < n {
		return -1
	}
	last := 0
	for _, at := range heard {
		if at > last {
			last = at
		}
	}
	return last
}
