from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.at: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        self.at[point[0], point[1]] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        return sum(n * self.at[x, b] * self.at[a, y] for (a, b), n in self.at.items() if abs(a - x) == abs(b - y))
