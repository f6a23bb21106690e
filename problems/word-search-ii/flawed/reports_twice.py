class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        cells = {complex(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        wanted = set(words)
        prefixes = {word[: i + 1] for word in words for i in range(len(word))}
        found = []

        def explore(path: list[complex], text: str) -> None:
            if text in wanted:
                found.append(text)
            if text in prefixes:
                for step in (1, -1, 1j, -1j):
                    cell = path[-1] + step
                    if cell in cells and cell not in path:
                        explore([*path, cell], text + cells[cell])

        for cell, letter in cells.items():
            explore([cell], letter)
        return found
