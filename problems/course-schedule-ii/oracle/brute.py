class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        # Find all that each course needs, however indirectly. Unless it needs
        # itself, it then needs more than any of its prerequisites does.
        courses = range(numCourses)
        needs = [{b for a, b in prerequisites if a == c} for c in courses]
        for via in courses:
            for course in courses:
                if via in needs[course]:
                    needs[course] |= needs[via]
        if any(course in needs[course] for course in courses):
            return []
        return sorted(courses, key=lambda course: len(needs[course]))
