class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.values = nums

    def add(self, val: int) -> int:
        self.values.append(val)
        return sorted(self.values)[-self.k]
