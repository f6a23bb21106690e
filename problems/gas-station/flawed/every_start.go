func canCompleteCircuit(gas []int, cost []int) int {
	n := len(gas)
	for start := range n {
		tank := 0
		for i := start; i < start+n && tank >= 0; i++ {
			tank += gas[i%n] - cost[i%n]
		}
		if tank >= 0 {
			return start
		}
	}
	return -1
}
