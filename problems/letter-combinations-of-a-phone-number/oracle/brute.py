from itertools import product
from string import ascii_lowercase


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keypad = list(zip(ascii_lowercase, "22233344455566677778889999"))
        choices = [[letter for letter, key in keypad if key == digit] for digit in digits]
        return ["".join(letters) for letters in product(*choices)]
