func canFinish(numCourses int, prerequisites [][]int) bool {
	unlocks := make([][]int, numCourses)
	unmet := make([]int, numCourses)
	for _, rule := range prerequisites {
		unlocks[rule[1]] = append(unlocks[rule[1]], rule[0])
		unmet[rule[0]]++
	}
	var taken []int
	for course, count := range unmet {
		if count == 0 {
			taken = append(taken, course)
		}
	}
	for i := 0; i < len(taken); i++ {
		for _, course := range unlocks[taken[i]] {
			if unmet[course]--; unmet[course] == 0 {
				taken = append(taken, course)
			}
		}
	}
	return len(taken) == numCourses
}
