import bisect


class MedianFinder:
    def __init__(self) -> None:
        self.values: list[int] = []

    def addNum(self, num: int) -> None:
        bisect.insort(self.values, num)

    def findMedian(self) -> float:
        n = len(self.values)
        return (self.values[(n - 1) // 2] + self.values[n // 2]) // 2
