class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        # Paints in half steps, so that the gap between 3 and 4 shows.
        painted: set[int] = set()
        for start, end in intervals:
            painted.update(range(2 * start, 2 * end + 1))
        starts = sorted(x // 2 for x in painted if x - 1 not in painted)
        ends = sorted(x // 2 for x in painted if x + 1 not in painted)
        return [[start, end] for start, end in zip(starts, ends, strict=True)]
