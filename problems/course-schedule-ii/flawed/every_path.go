func findOrder(numCourses int, prerequisites [][]int) []int {
	needs := make([][]int, numCourses)
	for _, rule := range prerequisites {
		needs[rule[0]] = append(needs[rule[0]], rule[1])
	}
	var plan []int
	onPath, planned := make([]bool, numCourses), make([]bool, numCourses)
	var schedule func(course int) bool
	schedule = func(course int) bool {
		if onPath[course] {
			return false
		}
		onPath[course] = true
		for _, needed := range needs[course] {
			if !schedule(needed) {
				return false
			}
		}
		onPath[course] = false
		if !planned[course] {
			planned[course] = true
			plan = append(plan, course)
		}
		return true
	}
	for course := range needs {
		if !schedule(course) {
			return nil
		}
	}
	return plan
}
