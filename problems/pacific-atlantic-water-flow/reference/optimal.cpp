class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        const int pacific = 1, atlantic = 2;
        int rows = heights.size(), columns = heights[0].size();
        vector<vector<int>> drains(rows, vector<int>(columns));
        vector<vector<int>> both;
        function<void(int, int, int, int)> climb = [&](int r, int c, int from, int ocean) {
            if (r < 0 || r >= rows || c < 0 || c >= columns || heights[r][c] < from || (drains[r][c] & ocean)) {
                return;
            }
            drains[r][c] |= ocean;
            if (drains[r][c] == (pacific | atlantic)) {
                both.push_back({r, c});
            }
            climb(r - 1, c, heights[r][c], ocean);
            climb(r + 1, c, heights[r][c], ocean);
            climb(r, c - 1, heights[r][c], ocean);
            climb(r, c + 1, heights[r][c], ocean);
        };
        for (int r = 0; r < rows; r++) {
            climb(r, 0, 0, pacific);
            climb(r, columns - 1, 0, atlantic);
        }
        for (int c = 0; c < columns; c++) {
            climb(0, c, 0, pacific);
            climb(rows - 1, c, 0, atlantic);
        }
        return both;
    }
};
