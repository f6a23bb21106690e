from typing import Any


class WordDictionary:
    def __init__(self) -> None:
        self.root: dict[str, Any] = {}

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})

    def search(self, word: str) -> bool:
        nodes = [self.root]
        for letter in word:
            nodes = [child for node in nodes for key, child in node.items() if letter in (key, ".")]
        return bool(nodes)
