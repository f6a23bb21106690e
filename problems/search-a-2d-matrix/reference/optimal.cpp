class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int columns = matrix[0].size();
        int lo = 0, hi = matrix.size() * columns - 1;
        while (lo <= hi) {
            int mid = (lo + hi) / 2;
            int value = matrix[mid / columns][mid % columns];
            if (value == target) {
                return true;
            }
            if (value < target) {
                lo = mid + 1;
            } else {
                hi = mid - 1;
            }
        }
        return false;
    }
};
