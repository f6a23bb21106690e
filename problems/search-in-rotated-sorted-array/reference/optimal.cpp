class Solution {
public:
    int search(vector<int>& nums, int target) {
        int lo = 0, hi = nums.size() - 1;
        while (lo <= hi) {
            int mid = (lo + hi) / 2;
            if (nums[mid] == target) {
                return mid;
            }
            bool goLeft = nums[lo] <= nums[mid] ? nums[lo] <= target && target < nums[mid]
                                                : target < nums[mid] || target > nums[hi];
            if (goLeft) {
                hi = mid - 1;
            } else {
                lo = mid + 1;
            }
        }
        return -1;
    }
};
