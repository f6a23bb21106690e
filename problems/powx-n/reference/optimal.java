class Solution {
    public double myPow(double x, int n) {
        double base = n < 0 ? 1 / x : x;
        double power = 1;
        // The lowest int has no positive twin, so widen it first.
        for (long left = Math.abs((long) n); left > 0; left /= 2) {
            if (left % 2 == 1) {
                power *= base;
            }
            base *= base;
        }
        return power;
    }
}
