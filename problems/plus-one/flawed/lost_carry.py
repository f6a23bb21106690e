class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        carry = 1
        for i in reversed(range(len(digits))):
            carry, digits[i] = divmod(digits[i] + carry, 10)
        return digits
