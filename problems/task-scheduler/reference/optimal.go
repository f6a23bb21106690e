func leastInterval(tasks []byte, n int) int {
	var counts [26]int
	most, tied := 0, 0
	for _, task := range tasks {
		counts[task-'A']++
		if count := counts[task-'A']; count > most {
			most, tied = count, 1
		} else if count == most {
			tied++
		}
	}
	if frame := (most-1)*(n+1) + tied; frame > len(tasks) {
		return frame
	}
	return len(tasks)
}
