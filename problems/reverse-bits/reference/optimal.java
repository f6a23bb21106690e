class Solution {
    public int reverseBits(int n) {
        int mirrored = 0;
        for (int i = 0; i < 32; i++) {
            mirrored = (mirrored << 1) | (n & 1);
            n >>>= 1;
        }
        return mirrored;
    }
}
