class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0];
        int ending = 0;
        for (int x : nums) {
            ending = max(ending, 0) + x;
            best = max(best, ending);
        }
        return best;
    }
};
