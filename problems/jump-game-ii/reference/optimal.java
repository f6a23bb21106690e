class Solution {
    public int jump(int[] nums) {
        int jumps = 0;
        int levelEnd = 0;
        int reach = 0;
        for (int i = 0; i < nums.length - 1; i++) {
            reach = Math.max(reach, i + nums[i]);
            if (i == levelEnd) {
                jumps++;
                levelEnd = reach;
            }
        }
        return jumps;
    }
}
