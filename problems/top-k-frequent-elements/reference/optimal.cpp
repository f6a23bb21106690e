class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int x : nums) {
            counts[x]++;
        }
        vector<vector<int>> byCount(nums.size() + 1);
        for (auto [value, count] : counts) {
            byCount[count].push_back(value);
        }
        vector<int> top;
        for (int count = nums.size(); (int)top.size() < k; count--) {
            top.insert(top.end(), byCount[count].begin(), byCount[count].end());
        }
        return top;
    }
};
