class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        # Find all that each course needs, however indirectly; none may need itself.
        needs = [{b for a, b in prerequisites if a == c} for c in range(numCourses)]
        for via in range(numCourses):
            for course in range(numCourses):
                if via in needs[course]:
                    needs[course] |= needs[via]
        return all(course not in needs[course] for course in range(numCourses))
