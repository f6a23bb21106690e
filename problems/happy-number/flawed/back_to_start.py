class Solution:
    def isHappy(self, n: int) -> bool:
        current = n
        while True:
            current = sum(int(digit) ** 2 for digit in str(current))
            if current in (1, n):
                return current == 1
