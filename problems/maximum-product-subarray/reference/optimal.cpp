class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0];
        int high = 1;
        int low = 1;
        for (int x : nums) {
            if (x < 0) {
                swap(high, low);
            }
            high = max(x, high * x);
            low = min(x, low * x);
            best = max(best, high);
        }
        return best;
    }
};
