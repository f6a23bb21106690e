from itertools import combinations


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        filled = [(r, c) for r in range(9) for c in range(9) if board[r][c] != "."]
        return not any(
            board[r][c] == board[y][x] and (r == y or c == x or (r // 3, c // 3) == (y // 3, x // 3))
            for (r, c), (y, x) in combinations(filled, 2)
        )
