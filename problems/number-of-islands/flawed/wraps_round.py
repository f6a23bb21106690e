class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])
        count = 0
        for row in range(rows):
            for column in range(columns):
                count += grid[row][column] == "1"
                stack = [(row, column)]
                while stack:
                    r, c = stack.pop()
                    try:
                        if grid[r][c] == "1":
                            grid[r][c] = "0"
                            stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
                    except IndexError:
                        continue
        return count
