class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        stack = [(beginWord, 1)]
        while stack:
            word, length = stack.pop()
            if word == endWord:
                return length
            for other in [w for w in wordList if sum(x != y for x, y in zip(w, word)) == 1]:
                wordList.remove(other)
                stack.append((other, length + 1))
        return 0
