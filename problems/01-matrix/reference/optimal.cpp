class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int rows = mat.size(), columns = mat[0].size();
        int far = rows + columns;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (mat[r][c] != 0) {
                    int above = r > 0 ? mat[r - 1][c] : far;
                    int left = c > 0 ? mat[r][c - 1] : far;
                    mat[r][c] = min(above, left) + 1;
                }
            }
        }
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = columns - 1; c >= 0; c--) {
                int below = r + 1 < rows ? mat[r + 1][c] : far;
                int right = c + 1 < columns ? mat[r][c + 1] : far;
                mat[r][c] = min({mat[r][c], below + 1, right + 1});
            }
        }
        return mat;
    }
};
