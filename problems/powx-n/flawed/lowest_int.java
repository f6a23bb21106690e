class Solution {
    public double myPow(double x, int n) {
        if (n < 0) {
            x = 1 / x;
            n = -n;
        }
        double power = 1;
        for (; n > 0; n /= 2) {
            if (n % 2 == 1) {
                power *= x;
            }
            x *= x;
        }
        return power;
    }
}
