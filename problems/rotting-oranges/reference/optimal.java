class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, columns = grid[0].length;
        List<int[]> layer = new ArrayList<>();
        int fresh = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == 1) {
                    fresh++;
                } else if (grid[r][c] == 2) {
                    layer.add(new int[] {r, c});
                }
            }
        }
        int minutes = 0;
        for (; !layer.isEmpty() && fresh > 0; minutes++) {
            List<int[]> turned = new ArrayList<>();
            for (int[] at : layer) {
                for (int[] step : STEPS) {
                    int r = at[0] + step[0], c = at[1] + step[1];
                    if (r >= 0 && r < rows && c >= 0 && c < columns && grid[r][c] == 1) {
                        grid[r][c] = 2;
                        turned.add(new int[] {r, c});
                    }
                }
            }
            layer = turned;
            fresh -= turned.size();
        }
        return fresh > 0 ? -1 : minutes;
    }
}
