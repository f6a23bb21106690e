class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        rest = iter(magazine)
        return all(letter in rest for letter in ransomNote)
