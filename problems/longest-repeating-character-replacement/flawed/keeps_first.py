from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: defaultdict[str, int] = defaultdict(int)
        start = most = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            most = max(most, counts[s[start]])
            if end - start + 1 > most + k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start
