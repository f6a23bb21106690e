class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> found = new ArrayList<>();
        place(n, 0, 0, 0, new ArrayList<>(), found);
        return found;
    }

    // Each mask holds the columns of this row that are attacked from one direction.
    private void place(int n, int above, int left, int right, List<String> board, List<List<String>> found) {
        if (board.size() == n) {
            found.add(new ArrayList<>(board));
            return;
        }
        for (int column = 0; column < n; column++) {
            int bit = 1 << column;
            if ((bit & (above | left | right)) == 0) {
                board.add(".".repeat(column) + "Q" + ".".repeat(n - 1 - column));
                place(n, above | bit, (left | bit) << 1, (right | bit) >> 1, board, found);
                board.remove(board.size() - 1);
            }
        }
    }
}
