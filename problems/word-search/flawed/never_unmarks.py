class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        def spells(r: int, c: int, i: int, used: set[tuple[int, int]]) -> bool:
            if i == len(word):
                return True
            if not (0 <= r < len(board) and 0 <= c < len(board[0])) or (r, c) in used or board[r][c] != word[i]:
                return False
            used.add((r, c))
            return any(spells(y, x, i + 1, used) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))

        return any(spells(r, c, 0, set()) for r in range(len(board)) for c in range(len(board[0])))
