class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        def leftovers(text: str) -> set[str]:
            found = {""}
            for letter in text:
                found |= {kept + letter for kept in found}
            return found

        return max(map(len, leftovers(text1) & leftovers(text2)))
