class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9
        for r, row in enumerate(board):
            for c, cell in enumerate(row):
                if cell == ".":
                    continue
                bit = 1 << int(cell)
                box = r // 3 + c // 3
                if (rows[r] | columns[c] | boxes[box]) & bit:
                    return False
                rows[r] |= bit
                columns[c] |= bit
                boxes[box] |= bit
        return True
