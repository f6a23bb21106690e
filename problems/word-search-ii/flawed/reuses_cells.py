class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        cells = {complex(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def traceable(word: str) -> bool:
            ends = {cell for cell in cells if cells[cell] == word[0]}
            for letter in word[1:]:
                ends = {end + step for end in ends for step in (1, -1, 1j, -1j) if cells.get(end + step) == letter}
            return bool(ends)

        return [word for word in words if traceable(word)]
