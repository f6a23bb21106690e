class Solution {
    public void sortColors(int[] nums) {
        // 0s lie before low and 2s after high. From i to high is unread.
        int low = 0, i = 0, high = nums.length - 1;
        while (i <= high) {
            if (nums[i] == 0) {
                nums[i++] = nums[low];
                nums[low++] = 0;
            } else if (nums[i] == 2) {
                nums[i] = nums[high];
                nums[high--] = 2;
            } else {
                i++;
            }
        }
    }
}
