class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        def key(word: str) -> int:
            return sum(pow(31, ord("z") - ord(letter), 2**32) for letter in word) % 2**32

        return len(s) == len(t) and key(s) == key(t)
