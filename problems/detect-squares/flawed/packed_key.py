from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.points: Counter[tuple[int, int]] = Counter()
        self.copies: Counter[int] = Counter()

    def add(self, point: list[int]) -> None:
        x, y = point
        self.points[x, y] += 1
        self.copies[1000 * x + y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        return sum(
            n * self.copies[1000 * a + y] * self.copies[1000 * x + b]
            for (a, b), n in self.points.items()
            if abs(a - x) == abs(b - y) != 0
        )
