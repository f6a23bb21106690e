class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        at = {x * x + y * y: [x, y] for x, y in points}
        return [at[distance] for distance in sorted(at)[:k]]
