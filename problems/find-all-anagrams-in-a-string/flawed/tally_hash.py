class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted, window = [0] * 26, [0] * 26
        for letter in p:
            wanted[ord(letter) - ord("a")] += 1
        starts: list[int] = []
        for i, letter in enumerate(s):
            window[ord(letter) - ord("a")] += 1
            if i >= len(p):
                window[ord(s[i - len(p)]) - ord("a")] -= 1
            if i >= len(p) - 1 and self.key(window) == self.key(wanted):
                starts.append(i - len(p) + 1)
        return starts

    def key(self, counts: list[int]) -> int:
        result = 0
        for count in counts:
            result = (31 * result + count) % 2**32
        return result
