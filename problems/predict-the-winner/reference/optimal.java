class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        // lead[j] is the mover's lead on nums[i..j].
        int[] lead = nums.clone();
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                lead[j] = Math.max(nums[i] - lead[j], nums[j] - lead[j - 1]);
            }
        }
        return lead[n - 1] >= 0;
    }
}
