class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])

        def trace(r: int, c: int, rest: str) -> bool:
            if not rest:
                return True
            if not (0 <= r < rows and 0 <= c < columns) or board[r][c] != rest[0]:
                return False
            board[r][c] = "#"
            done = any(trace(y, x, rest[1:]) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
            board[r][c] = rest[0]
            return done

        return [word for word in words if any(trace(r, c, word) for r in range(rows) for c in range(columns))]
