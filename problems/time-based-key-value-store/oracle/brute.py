class TimeMap:
    def __init__(self) -> None:
        self.log: list[tuple[str, str, int]] = []

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.log.append((key, value, timestamp))

    def get(self, key: str, timestamp: int) -> str:
        return max(((t, v) for k, v, t in self.log if k == key and t <= timestamp), default=(0, ""))[1]
