class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        total = mixed = 0
        for a, b in zip(s, t):
            total += ord(a) - ord(b)
            mixed ^= ord(a) ^ ord(b)
        return len(s) == len(t) and total == 0 and mixed == 0
