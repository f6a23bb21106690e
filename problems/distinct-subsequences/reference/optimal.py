class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            # Downward, so that this letter fills only one place.
            for j in reversed(range(len(t))):
                if t[j] == letter:
                    ways[j + 1] += ways[j]
        return ways[-1]
