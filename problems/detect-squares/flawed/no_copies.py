class DetectSquares:
    def __init__(self) -> None:
        self.points: set[tuple[int, int]] = set()

    def add(self, point: list[int]) -> None:
        self.points.add((point[0], point[1]))

    def count(self, point: list[int]) -> int:
        x, y = point
        return sum({(x, b), (a, y)} <= self.points for a, b in self.points if abs(a - x) == abs(b - y) != 0)
