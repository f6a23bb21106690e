class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.newest_first: list[tuple[int, int]] = []

    def get(self, key: int) -> int:
        for k, value in self.newest_first:
            if k == key:
                self.put(key, value)
                return value
        return -1

    def put(self, key: int, value: int) -> None:
        others = [pair for pair in self.newest_first if pair[0] != key]
        self.newest_first = [(key, value), *others][: self.capacity]
