class Solution {
    public void solve(char[][] board) {
        int rows = board.length, columns = board[0].length;
        for (int r = 0; r < rows; r++) {
            spare(board, r, 0);
            spare(board, r, columns - 1);
        }
        for (int c = 0; c < columns; c++) {
            spare(board, 0, c);
            spare(board, rows - 1, c);
        }
        for (char[] row : board) {
            for (int c = 0; c < columns; c++) {
                row[c] = row[c] == '#' ? 'O' : 'X';
            }
        }
    }

    private void spare(char[][] board, int r, int c) {
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length || board[r][c] != 'O') {
            return;
        }
        board[r][c] = '#';
        spare(board, r - 1, c);
        spare(board, r + 1, c);
        spare(board, r, c - 1);
        spare(board, r, c + 1);
    }
}
