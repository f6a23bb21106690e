class Solution {
    public int reverse(int x) {
        int result = 0;
        for (; x != 0; x /= 10) {
            // A tenth digit is 1 or 2, so it cannot be what tips the result over.
            if (result > Integer.MAX_VALUE / 10 || result < Integer.MIN_VALUE / 10) {
                return 0;
            }
            result = result * 10 + x % 10;
        }
        return result;
    }
}
