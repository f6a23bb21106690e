class MinStack:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.minimums = [2**31]

    def push(self, val: int) -> None:
        self.values.append(val)
        if val < self.minimums[-1]:
            self.minimums.append(val)

    def pop(self) -> None:
        if self.values.pop() == self.minimums[-1]:
            self.minimums.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.minimums[-1]
