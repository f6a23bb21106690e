class Solution {
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int longestIncreasingPath(int[][] matrix) {
        int[][] known = new int[matrix.length][matrix[0].length];
        int best = 0;
        for (int r = 0; r < matrix.length; r++) {
            for (int c = 0; c < matrix[0].length; c++) {
                best = Math.max(best, longestFrom(matrix, known, r, c));
            }
        }
        return best;
    }

    private int longestFrom(int[][] matrix, int[][] known, int r, int c) {
        if (known[r][c] == 0) {
            int onward = 0;
            for (int[] move : MOVES) {
                int nr = r + move[0];
                int nc = c + move[1];
                boolean inside = nr >= 0 && nr < matrix.length && nc >= 0 && nc < matrix[0].length;
                if (inside && matrix[nr][nc] > matrix[r][c]) {
                    onward = Math.max(onward, longestFrom(matrix, known, nr, nc));
                }
            }
            known[r][c] = onward + 1;
        }
        return known[r][c];
    }
}
