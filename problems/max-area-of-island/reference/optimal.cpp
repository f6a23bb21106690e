class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int rows = grid.size(), columns = grid[0].size();
        function<int(int, int)> sink = [&](int r, int c) {
            if (r < 0 || r >= rows || c < 0 || c >= columns || grid[r][c] == 0) {
                return 0;
            }
            grid[r][c] = 0;
            return 1 + sink(r - 1, c) + sink(r + 1, c) + sink(r, c - 1) + sink(r, c + 1);
        };
        int largest = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                largest = max(largest, sink(r, c));
            }
        }
        return largest;
    }
};
