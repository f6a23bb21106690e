class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int rows = rooms.size(), columns = rooms[0].size();
        queue<pair<int, int>> pending;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (rooms[r][c] == 0) {
                    pending.emplace(r, c);
                }
            }
        }
        while (!pending.empty()) {
            auto [r, c] = pending.front();
            pending.pop();
            for (auto [y, x] : {pair{r - 1, c}, pair{r + 1, c}, pair{r, c - 1}, pair{r, c + 1}}) {
                if (y >= 0 && y < rows && x >= 0 && x < columns && rooms[y][x] == INT_MAX) {
                    rooms[y][x] = rooms[r][c] + 1;
                    pending.emplace(y, x);
                }
            }
        }
    }
};
