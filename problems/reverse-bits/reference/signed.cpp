class Solution {
public:
    int reverseBits(int n) {
        int mirrored = 0;
        for (int bit = 0; bit < 32; bit++) {
            mirrored |= ((n >> bit) & 1) << (31 - bit);
        }
        return mirrored;
    }
};
