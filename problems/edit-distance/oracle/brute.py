from itertools import combinations


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        # Line up k letters of each word. All others are deleted or inserted.
        return min(
            len(word1) + len(word2) - 2 * k + sum(a != b for a, b in zip(first, second))
            for k in range(min(len(word1), len(word2)) + 1)
            for first in set(combinations(word1, k))
            for second in set(combinations(word2, k))
        )
