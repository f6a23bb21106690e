class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        return [[x, y] for x, y in points if sum(a * a + b * b < x * x + y * y for a, b in points) < k]
