class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in reversed(range(len(t))):
                if t[j] == letter:
                    ways[j + 1] = (ways[j + 1] + ways[j]) % 1_000_000_007
        return ways[-1]
