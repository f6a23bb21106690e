class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        unmet = [0] * numCourses
        for needed, course in prerequisites:
            unlocks[needed].append(course)
            unmet[course] += 1
        plan = [course for course in range(numCourses) if unmet[course] == 0]
        for taken in plan:
            for course in unlocks[taken]:
                unmet[course] -= 1
                if unmet[course] == 0:
                    plan.append(course)
        return plan if len(plan) == numCourses else []
