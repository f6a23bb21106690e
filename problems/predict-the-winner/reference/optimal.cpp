class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int n = nums.size();
        // lead[j] is the mover's lead on nums[i..j].
        vector<int> lead = nums;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                lead[j] = max(nums[i] - lead[j], nums[j] - lead[j - 1]);
            }
        }
        return lead.back() >= 0;
    }
};
