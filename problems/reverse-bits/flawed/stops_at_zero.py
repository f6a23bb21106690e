class Solution:
    def reverseBits(self, n: int) -> int:
        mirrored = 0
        while n:
            mirrored = (mirrored << 1) | (n & 1)
            n >>= 1
        return mirrored
