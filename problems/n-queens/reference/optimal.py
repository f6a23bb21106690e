class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        found: list[list[str]] = []
        board: list[str] = []

        # Each mask holds the columns of this row that are attacked from one direction.
        def place(above: int, left: int, right: int) -> None:
            if len(board) == n:
                found.append(board.copy())
                return
            for column in range(n):
                bit = 1 << column
                if not bit & (above | left | right):
                    board.append("." * column + "Q" + "." * (n - 1 - column))
                    place(above | bit, (left | bit) << 1, (right | bit) >> 1)
                    board.pop()

        place(0, 0, 0)
        return found
