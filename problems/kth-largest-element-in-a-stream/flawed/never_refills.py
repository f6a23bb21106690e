import heapq


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.largest = sorted(nums)[-k:]

    def add(self, val: int) -> int:
        heapq.heappushpop(self.largest, val)
        return self.largest[0] if self.largest else val
