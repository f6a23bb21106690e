class Solution:
    def longestPalindrome(self, s: str) -> int:
        rest = sorted(s)
        half = middle = ""
        while rest:
            letter = rest.pop()
            if rest and rest[-1] == letter:
                half += rest.pop()
            else:
                middle = letter
        return len(half + middle + half[::-1])
