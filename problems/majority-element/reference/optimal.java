class Solution {
    public int majorityElement(int[] nums) {
        int candidate = 0, lead = 0;
        for (int x : nums) {
            if (lead == 0) {
                candidate = x;
            }
            lead += x == candidate ? 1 : -1;
        }
        return candidate;
    }
}
