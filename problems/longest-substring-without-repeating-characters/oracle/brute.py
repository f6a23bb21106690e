class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        for length in range(len(set(s)), 0, -1):
            if any(len(set(s[i : i + length])) == length for i in range(len(s))):
                return length
        return 0
