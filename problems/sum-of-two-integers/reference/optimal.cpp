class Solution {
public:
    int getSum(int a, int b) {
        // Unsigned, so that shifting out the top bit is defined.
        unsigned sum = a, rest = b;
        while (rest != 0) {
            unsigned carries = (sum & rest) << 1;
            sum ^= rest;
            rest = carries;
        }
        return static_cast<int>(sum);
    }
};
