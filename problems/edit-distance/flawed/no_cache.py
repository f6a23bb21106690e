class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        def edits(i: int, j: int) -> int:
            if i == 0 or j == 0:
                return i + j
            if word1[i - 1] == word2[j - 1]:
                return edits(i - 1, j - 1)
            return 1 + min(edits(i - 1, j), edits(i, j - 1), edits(i - 1, j - 1))

        return edits(len(word1), len(word2))
