from __future__ import annotations


class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.word = ""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.word = word

        rows, columns = len(board), len(board[0])
        found = []

        def explore(row: int, column: int, parent: TrieNode) -> None:
            letter = board[row][column]
            node = parent.children.get(letter)
            if node is None:
                return
            if node.word:
                found.append(node.word)
                node.word = ""
            board[row][column] = "#"
            for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if 0 <= r < rows and 0 <= c < columns:
                    explore(r, c, node)
            board[row][column] = letter
            # Nothing is left to find down this branch.
            if not node.children:
                del parent.children[letter]

        for row in range(rows):
            for column in range(columns):
                explore(row, column, root)
        return found
