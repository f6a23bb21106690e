class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        letters = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        ends = {at for at in letters if letters[at] == word[0]}
        for wanted in word[1:]:
            near = {at for r, c in ends for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
            ends = {at for at in near if letters.get(at) == wanted}
        return bool(ends)
