class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        # Name each land cell after itself, and let the least name spread.
        name = {
            (r, c): (r, c)
            for r, row in enumerate(grid)
            for c, cell in enumerate(row)
            if cell == "1"
        }
        while True:
            before = dict(name)
            for a in before:
                for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)):
                    if b in name:
                        name[a] = name[b] = min(name[a], name[b])
            if name == before:
                return len(set(name.values()))
