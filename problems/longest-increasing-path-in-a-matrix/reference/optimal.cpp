class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        rows = matrix.size();
        cols = matrix[0].size();
        known.assign(rows, vector<int>(cols));
        int best = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                best = max(best, longestFrom(matrix, r, c));
            }
        }
        return best;
    }

private:
    static constexpr int moves[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int rows = 0;
    int cols = 0;
    vector<vector<int>> known;

    int longestFrom(const vector<vector<int>>& matrix, int r, int c) {
        if (known[r][c] == 0) {
            int onward = 0;
            for (const auto& [dr, dc] : moves) {
                int nr = r + dr;
                int nc = c + dc;
                if (nr >= 0 && nr < rows && nc >= 0 && nc < cols && matrix[nr][nc] > matrix[r][c]) {
                    onward = max(onward, longestFrom(matrix, nr, nc));
                }
            }
            known[r][c] = onward + 1;
        }
        return known[r][c];
    }
};
