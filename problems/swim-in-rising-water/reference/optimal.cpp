class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size();
        // The cells met so far, under the time at which each can be entered.
        vector<vector<pair<int, int>>> due(n * n);
        due[grid[0][0]].emplace_back(0, 0);
        vector<bool> seen(n * n);
        seen[0] = true;
        for (int time = 0;; time++) {
            while (!due[time].empty()) {
                auto [r, c] = due[time].back();
                due[time].pop_back();
                if (r == n - 1 && c == n - 1) {
                    return time;
                }
                for (auto [y, x] : {pair{r - 1, c}, pair{r + 1, c}, pair{r, c - 1}, pair{r, c + 1}}) {
                    if (y >= 0 && y < n && x >= 0 && x < n && !seen[y * n + x]) {
                        seen[y * n + x] = true;
                        due[max(time, grid[y][x])].emplace_back(y, x);
                    }
                }
            }
        }
    }
};
