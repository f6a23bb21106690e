class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        cells = {complex(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def traceable(word: str) -> bool:
            paths = [[cell] for cell in cells if cells[cell] == word[0]]
            for letter in word[1:]:
                longer = [[*path, path[-1] + step] for path in paths for step in (1, -1, 1j, -1j)]
                paths = [path for path in longer if cells.get(path[-1]) == letter and path[-1] not in path[:-1]]
            return bool(paths)

        return [word for word in words if traceable(word)]
