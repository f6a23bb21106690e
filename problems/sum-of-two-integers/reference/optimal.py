class Solution:
    def getSum(self, a: int, b: int) -> int:
        # Without a fixed width, a carry through a negative number would never end.
        mask = 0xFFFFFFFF
        a, b = a & mask, b & mask
        while b:
            a, b = a ^ b, ((a & b) << 1) & mask
        return ~(a ^ mask) if a >> 31 else a
