from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: defaultdict[str, int] = defaultdict(int)
        start = most = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            # Never lowered, since only a higher count can give a longer window.
            most = max(most, counts[letter])
            if end - start + 1 > most + k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start
