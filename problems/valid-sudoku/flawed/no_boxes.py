class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows, columns = [0] * 9, [0] * 9
        for r, row in enumerate(board):
            for c, cell in enumerate(row):
                if cell == ".":
                    continue
                bit = 1 << int(cell)
                if (rows[r] | columns[c]) & bit:
                    return False
                rows[r] |= bit
                columns[c] |= bit
        return True
