class Solution {
    public void setZeroes(int[][] matrix) {
        int[] top = matrix[0];
        boolean clearFirstColumn = false;
        for (int[] row : matrix) {
            clearFirstColumn |= row[0] == 0;
            for (int c = 1; c < row.length; c++) {
                if (row[c] == 0) {
                    row[0] = 0;
                    top[c] = 0;
                }
            }
        }
        // Upward, so that the flags in the top row are overwritten last.
        for (int r = matrix.length - 1; r >= 0; r--) {
            int[] row = matrix[r];
            for (int c = 1; c < row.length; c++) {
                if (row[0] == 0 || top[c] == 0) {
                    row[c] = 0;
                }
            }
            if (clearFirstColumn) {
                row[0] = 0;
            }
        }
    }
}
