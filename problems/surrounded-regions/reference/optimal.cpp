class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), columns = board[0].size();
        function<void(int, int)> spare = [&](int r, int c) {
            if (r < 0 || r >= rows || c < 0 || c >= columns || board[r][c] != 'O') {
                return;
            }
            board[r][c] = '#';
            spare(r - 1, c);
            spare(r + 1, c);
            spare(r, c - 1);
            spare(r, c + 1);
        };
        for (int r = 0; r < rows; r++) {
            spare(r, 0);
            spare(r, columns - 1);
        }
        for (int c = 0; c < columns; c++) {
            spare(0, c);
            spare(rows - 1, c);
        }
        for (auto& row : board) {
            for (char& cell : row) {
                cell = cell == '#' ? 'O' : 'X';
            }
        }
    }
};
