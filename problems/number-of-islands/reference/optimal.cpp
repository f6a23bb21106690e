class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int count = 0;
        for (size_t row = 0; row < grid.size(); row++) {
            for (size_t column = 0; column < grid[0].size(); column++) {
                if (grid[row][column] == '1') {
                    count++;
                    flood(grid, row, column);
                }
            }
        }
        return count;
    }

private:
    void flood(vector<vector<char>>& grid, int row, int column) {
        int rows = grid.size(), columns = grid[0].size();
        vector<pair<int, int>> pending{{row, column}};
        while (!pending.empty()) {
            auto [r, c] = pending.back();
            pending.pop_back();
            if (r >= 0 && r < rows && c >= 0 && c < columns && grid[r][c] == '1') {
                grid[r][c] = '0';
                pending.insert(pending.end(), {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}});
            }
        }
    }
};
