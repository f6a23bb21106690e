class Solution:
    def myPow(self, x: float, n: int) -> float:
        n = abs(n)
        power = 1.0
        while n > 0:
            if n % 2 == 1:
                power *= x
            x *= x
            n //= 2
        return power
