class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for start in range(len(s)):
            forward, backward, power = 0, 0, 1
            for letter in s[start:]:
                forward = (forward * 131 + ord(letter)) % 2**32
                backward = (backward + power * ord(letter)) % 2**32
                power = power * 131 % 2**32
                count += forward == backward
        return count
