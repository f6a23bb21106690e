class Solution {
public:
    int singleNumber(vector<int>& nums) {
        int unpaired = 0;
        for (int value : nums) {
            unpaired ^= value;
        }
        return unpaired;
    }
};
