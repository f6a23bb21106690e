class Solution {
public:
    void sortColors(vector<int>& nums) {
        // 0s lie before low and 2s after high. From i to high is unread.
        int low = 0, i = 0, high = nums.size() - 1;
        while (i <= high) {
            if (nums[i] == 0) {
                swap(nums[low++], nums[i++]);
            } else if (nums[i] == 2) {
                swap(nums[high--], nums[i]);
            } else {
                i++;
            }
        }
    }
};
