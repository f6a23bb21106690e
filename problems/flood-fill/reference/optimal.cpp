class Solution {
public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
        int rows = image.size(), columns = image[0].size();
        int old = image[sr][sc];
        function<void(int, int)> fill = [&](int r, int c) {
            if (r < 0 || r >= rows || c < 0 || c >= columns || image[r][c] != old) {
                return;
            }
            image[r][c] = color;
            fill(r - 1, c);
            fill(r + 1, c);
            fill(r, c - 1);
            fill(r, c + 1);
        };
        if (old != color) {
            fill(sr, sc);
        }
        return image;
    }
};
