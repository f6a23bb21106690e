from itertools import combinations


class DetectSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []

    def add(self, point: list[int]) -> None:
        self.points.append(point)

    def count(self, point: list[int]) -> int:
        ways = 0
        for three in combinations(self.points, 3):
            corners = sorted([point, *three])
            x, y = corners[0]
            side = corners[3][0] - x
            ways += side > 0 and corners == [[x, y], [x, y + side], [x + side, y], [x + side, y + side]]
        return ways
