from __future__ import annotations


class Trie:
    def __init__(self) -> None:
        self.next: dict[str, Trie] = {}

    def insert(self, word: str) -> None:
        node = self
        for letter in word:
            node = node.next.setdefault(letter, Trie())

    def search(self, word: str) -> bool:
        node = self.find(word)
        return node is not None and not node.next

    def startsWith(self, prefix: str) -> bool:
        return self.find(prefix) is not None

    def find(self, prefix: str) -> Trie | None:
        node = self
        for letter in prefix:
            if letter not in node.next:
                return None
            node = node.next[letter]
        return node
