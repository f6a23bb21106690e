class Solution:
    def longestPalindrome(self, s: str) -> str:
        backwards, longest = s[::-1], ""
        for i in range(len(s)):
            while i + len(longest) < len(s) and s[i : i + len(longest) + 1] in backwards:
                longest = s[i : i + len(longest) + 1]
        return longest
