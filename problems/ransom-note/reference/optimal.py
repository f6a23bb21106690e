from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        supply = Counter(magazine)
        return all(supply[letter] >= count for letter, count in Counter(ransomNote).items())
