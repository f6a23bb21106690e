class Solution {
    public int rob(int[] nums) {
        int before = 0;
        int best = 0;
        for (int coins : nums) {
            int robbed = before + coins;
            before = best;
            best = Math.max(best, robbed);
        }
        return best;
    }
}
