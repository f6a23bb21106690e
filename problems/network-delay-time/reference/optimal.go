import "math"

func networkDelayTime(times [][]int, n int, k int) int {
	links := make([][][]int, n+1)
	for _, link := range times {
		links[link[0]] = append(links[link[0]], link)
	}
	heard, settled := make([]int, n+1), make([]bool, n+1)
	for machine := range heard {
		heard[machine] = math.MaxInt
	}
	heard[k] = 0
	next := 0
	for round := 0; round < n; round++ {
		next = 0 // no machine has this number, so it never hears
		for machine := range heard {
			if !settled[machine] && heard[machine] < heard[next] {
				next = machine
			}
		}
		if next == 0 {
			return -1
		}
		settled[next] = true
		for _, link := range links[next] {
			if at := heard[next] + link[2]; at < heard[link[1]] {
				heard[link[1]] = at
			}
		}
	}
	return heard[next]
}
