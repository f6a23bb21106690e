class Solution {
    public int findTargetSumWays(int[] nums, int target) {
        int excess = Arrays.stream(nums).sum() - target;
        if (excess < 0 || excess % 2 == 1) {
            return 0;
        }
        // The numbers with a minus must add up to half the excess.
        int goal = excess / 2;
        int[] ways = new int[goal + 1];
        ways[0] = 1;
        for (int x : nums) {
            for (int total = goal; total >= x; total--) {
                ways[total] += ways[total - x];
            }
        }
        return ways[goal];
    }
}
