class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> chosen;
        function<void(size_t)> decide = [&](size_t i) {
            if (i == nums.size()) {
                found.push_back(chosen);
                return;
            }
            decide(i + 1);
            chosen.push_back(nums[i]);
            decide(i + 1);
            chosen.pop_back();
        };
        decide(0);
        return found;
    }
};
