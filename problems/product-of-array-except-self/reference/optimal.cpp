class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int n = nums.size();
        vector<int> result(n);
        for (int i = 0, left = 1; i < n; i++) {
            result[i] = left;
            left *= nums[i];
        }
        for (int i = n - 1, right = 1; i >= 0; i--) {
            result[i] *= right;
            right *= nums[i];
        }
        return result;
    }
};
