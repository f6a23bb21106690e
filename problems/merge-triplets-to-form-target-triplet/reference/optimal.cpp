class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        vector<int> merged(3);
        for (const auto& triplet : triplets) {
            if (triplet[0] <= target[0] && triplet[1] <= target[1] && triplet[2] <= target[2]) {
                for (int i = 0; i < 3; i++) {
                    merged[i] = max(merged[i], triplet[i]);
                }
            }
        }
        return merged == target;
    }
};
