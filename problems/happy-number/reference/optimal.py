class Solution:
    def isHappy(self, n: int) -> bool:
        def step(number: int) -> int:
            total = 0
            while number > 0:
                number, digit = divmod(number, 10)
                total += digit * digit
            return total

        slow, fast = n, step(n)
        while fast not in (1, slow):
            slow, fast = step(slow), step(step(fast))
        return fast == 1
