class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        weights = [pow(31, place, 2**32) for place in range(26)]
        groups: dict[int, list[str]] = {}
        for word in strs:
            key = sum(weights[ord(letter) - ord("a")] for letter in word) % 2**32
            groups.setdefault(key, []).append(word)
        return list(groups.values())
