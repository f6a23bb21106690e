func canFinish(numCourses int, prerequisites [][]int) bool {
	needs := make([][]int, numCourses)
	for _, rule := range prerequisites {
		needs[rule[0]] = append(needs[rule[0]], rule[1])
	}
	onPath := make([]bool, numCourses)
	var loops func(course int) bool
	loops = func(course int) bool {
		if onPath[course] {
			return true
		}
		onPath[course] = true
		for _, needed := range needs[course] {
			if loops(needed) {
				return true
			}
		}
		onPath[course] = false
		return false
	}
	for course := range needs {
		if loops(course) {
			return false
		}
	}
	return true
}
