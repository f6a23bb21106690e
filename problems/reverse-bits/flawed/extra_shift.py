class Solution:
    def reverseBits(self, n: int) -> int:
        mirrored = 0
        for _ in range(32):
            mirrored = (mirrored | (n & 1)) << 1
            n >>= 1
        return mirrored
