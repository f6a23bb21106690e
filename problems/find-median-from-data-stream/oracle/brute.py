import statistics


class MedianFinder:
    def __init__(self) -> None:
        self.values: list[int] = []

    def addNum(self, num: int) -> None:
        self.values.append(num)

    def findMedian(self) -> float:
        return statistics.median(self.values)
