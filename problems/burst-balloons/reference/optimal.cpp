class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int n = nums.size() + 2;
        vector<int> values(n, 1);
        copy(nums.begin(), nums.end(), values.begin() + 1);
        // best[left][right] covers the balloons strictly between the two.
        vector<vector<int>> best(n, vector<int>(n));
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                int ends = values[left] * values[right];
                int most = 0;
                for (int last = left + 1; last < right; last++) {
                    most = max(most, best[left][last] + ends * values[last] + best[last][right]);
                }
                best[left][right] = most;
            }
        }
        return best[0][n - 1];
    }
};
