class MinStack:
    def __init__(self) -> None:
        self.top_first: list[int] = []

    def push(self, val: int) -> None:
        self.top_first = [val, *self.top_first]

    def pop(self) -> None:
        self.top_first = self.top_first[1:]

    def top(self) -> int:
        return self.top_first[0]

    def getMin(self) -> int:
        return min(self.top_first)
