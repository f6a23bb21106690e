class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        steps = [(a, b) for a in [beginWord, *wordList] for b in wordList if sum(x != y for x, y in zip(a, b)) == 1]
        ends = {beginWord}
        for length in range(2, len(wordList) + 2):
            ends = {b for a, b in steps if a in ends}
            if endWord in ends:
                return length
        return 0
