from typing import Any


class WordDictionary:
    def __init__(self) -> None:
        self.root: dict[str, Any] = {}

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word + "$":
            node = node.setdefault(letter, {})

    def search(self, word: str) -> bool:
        node = self.root
        for letter in word:
            choices = [key for key in node if key != "$" and letter in (key, ".")]
            if not choices:
                return False
            node = node[choices[0]]
        return "$" in node
