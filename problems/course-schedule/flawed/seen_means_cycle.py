class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        for start in range(numCourses):
            seen, stack = set(), [start]
            while stack:
                course = stack.pop()
                if course in seen:
                    return False
                seen.add(course)
                stack += needs[course]
        return True
