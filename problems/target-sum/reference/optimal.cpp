class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        int excess = accumulate(nums.begin(), nums.end(), 0) - target;
        if (excess < 0 || excess % 2 == 1) {
            return 0;
        }
        // The numbers with a minus must add up to half the excess.
        int goal = excess / 2;
        vector<int> ways(goal + 1);
        ways[0] = 1;
        for (int x : nums) {
            for (int total = goal; total >= x; total--) {
                ways[total] += ways[total - x];
            }
        }
        return ways[goal];
    }
};
