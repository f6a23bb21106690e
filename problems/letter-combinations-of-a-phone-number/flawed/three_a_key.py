class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        found = [""]
        for digit in digits:
            first = ord("a") + 3 * (int(digit) - 2)
            found = [prefix + chr(first + i) for prefix in found for i in range(3)]
        return found
