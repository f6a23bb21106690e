class Solution {
    public int[][] updateMatrix(int[][] mat) {
        int rows = mat.length, columns = mat[0].length;
        int far = rows + columns;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (mat[r][c] != 0) {
                    int above = r > 0 ? mat[r - 1][c] : far;
                    int left = c > 0 ? mat[r][c - 1] : far;
                    mat[r][c] = Math.min(above, left) + 1;
                }
            }
        }
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = columns - 1; c >= 0; c--) {
                int below = r + 1 < rows ? mat[r + 1][c] : far;
                int right = c + 1 < columns ? mat[r][c + 1] : far;
                mat[r][c] = Math.min(mat[r][c], Math.min(below, right) + 1);
            }
        }
        return mat;
    }
}
