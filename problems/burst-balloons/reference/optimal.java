class Solution {
    public int maxCoins(int[] nums) {
        int n = nums.length + 2;
        int[] values = new int[n];
        Arrays.fill(values, 1);
        System.arraycopy(nums, 0, values, 1, nums.length);
        // best[left][right] covers the balloons strictly between the two.
        int[][] best = new int[n][n];
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                for (int last = left + 1; last < right; last++) {
                    int earned = values[left] * values[last] * values[right];
                    best[left][right] = Math.max(best[left][right], best[left][last] + earned + best[last][right]);
                }
            }
        }
        return best[0][n - 1];
    }
}
