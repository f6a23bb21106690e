class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = {*wordList, endWord}
        layer, length = {beginWord}, 1
        while layer and endWord not in layer:
            unseen -= layer
            layer = {b for a in layer for b in unseen if sum(x != y for x, y in zip(a, b)) == 1}
            length += 1
        return length if layer else 0
