class MinStack:
    def __init__(self) -> None:
        # Each value, with the least of it and all beneath it.
        self.layers: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        least = min(val, self.getMin()) if self.layers else val
        self.layers.append((val, least))

    def pop(self) -> None:
        self.layers.pop()

    def top(self) -> int:
        return self.layers[-1][0]

    def getMin(self) -> int:
        return self.layers[-1][1]
