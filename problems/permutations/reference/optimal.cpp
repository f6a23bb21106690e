class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        function<void(size_t)> fill = [&](size_t place) {
            if (place == nums.size()) {
                found.push_back(nums);
            }
            for (size_t i = place; i < nums.size(); i++) {
                swap(nums[place], nums[i]);
                fill(place + 1);
                swap(nums[place], nums[i]);
            }
        };
        fill(0);
        return found;
    }
};
