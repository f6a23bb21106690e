class Solution {
    public int removeDuplicates(int[] nums) {
        int kept = 1;
        for (int value : nums) {
            if (value != nums[kept - 1]) {
                nums[kept++] = value;
            }
        }
        return kept;
    }
}
