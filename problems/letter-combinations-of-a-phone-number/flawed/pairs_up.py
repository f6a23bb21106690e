KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        return ["".join(letters) for letters in zip(*(KEYS[int(digit)] for digit in digits))]
