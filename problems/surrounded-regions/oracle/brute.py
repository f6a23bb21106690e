class Solution:
    def solve(self, board: list[list[str]]) -> None:
        cells = {(r, c) for r, row in enumerate(board) for c in range(len(row))}
        walls = {(r, c) for r, c in cells if board[r][c] == "X"}
        # Let go of any cell that has a neighbour which is neither a wall nor doomed.
        doomed = cells - walls
        for _ in cells:
            closed = walls | doomed
            doomed = {(r, c) for r, c in doomed if {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} <= closed}
        for r, c in doomed:
            board[r][c] = "X"
