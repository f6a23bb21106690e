class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        state = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row)}
        for minute in range(len(state) + 1):
            if 1 not in state.values():
                return minute
            for r, c in list(state):
                if state[r, c] == 1 and 2 in map(state.get, ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))):
                    state[r, c] = 2
        return -1
