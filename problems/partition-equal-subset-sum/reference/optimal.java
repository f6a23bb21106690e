class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum();
        if (total % 2 == 1) {
            return false;
        }
        int half = total / 2;
        boolean[] possible = new boolean[half + 1];
        possible[0] = true;
        for (int x : nums) {
            // Downward, so that x is used at most once.
            for (int sum = half; sum >= x; sum--) {
                possible[sum] |= possible[sum - x];
            }
        }
        return possible[half];
    }
}
