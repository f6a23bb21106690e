class Solution:
    def countSubstrings(self, s: str) -> int:
        n = len(s)
        count = 0
        # Even centres are characters, and odd ones are the gaps between them.
        for centre in range(2 * n - 1):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < n and s[left] == s[right]:
                count += 1
                left -= 1
                right += 1
        return count
