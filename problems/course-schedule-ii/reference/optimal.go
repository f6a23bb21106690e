func findOrder(numCourses int, prerequisites [][]int) []int {
	unlocks := make([][]int, numCourses)
	unmet := make([]int, numCourses)
	for _, rule := range prerequisites {
		unlocks[rule[1]] = append(unlocks[rule[1]], rule[0])
		unmet[rule[0]]++
	}
	var plan []int
	for course, count := range unmet {
		if count == 0 {
			plan = append(plan, course)
		}
	}
	for i := 0; i < len(plan); i++ {
		for _, course := range unlocks[plan[i]] {
			if unmet[course]--; unmet[course] == 0 {
				plan = append(plan, course)
			}
		}
	}
	if len(plan) < numCourses {
		return nil
	}
	return plan
}
