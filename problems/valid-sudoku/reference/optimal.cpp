class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        array<int, 9> rows{}, columns{}, boxes{};  // one bit for each digit seen
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] == '.') {
                    continue;
                }
                int bit = 1 << (board[r][c] - '0');
                int box = r / 3 * 3 + c / 3;
                if ((rows[r] | columns[c] | boxes[box]) & bit) {
                    return false;
                }
                rows[r] |= bit;
                columns[c] |= bit;
                boxes[box] |= bit;
            }
        }
        return true;
    }
};
