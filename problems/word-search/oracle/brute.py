class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        cells = [(complex(r, c), letter) for r, row in enumerate(board) for c, letter in enumerate(row)]
        paths = [[at] for at, letter in cells if letter == word[0]]
        for wanted in word[1:]:
            spots = [at for at, letter in cells if letter == wanted]
            paths = [[*path, at] for path in paths for at in spots if abs(at - path[-1]) == 1 and at not in path]
        return bool(paths)
