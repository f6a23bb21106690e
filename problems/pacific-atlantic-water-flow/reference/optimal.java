class Solution {
    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, columns = heights[0].length;
        boolean[][] pacific = new boolean[rows][columns];
        boolean[][] atlantic = new boolean[rows][columns];
        for (int r = 0; r < rows; r++) {
            climb(heights, pacific, r, 0, 0);
            climb(heights, atlantic, r, columns - 1, 0);
        }
        for (int c = 0; c < columns; c++) {
            climb(heights, pacific, 0, c, 0);
            climb(heights, atlantic, rows - 1, c, 0);
        }
        List<List<Integer>> both = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (pacific[r][c] && atlantic[r][c]) {
                    both.add(List.of(r, c));
                }
            }
        }
        return both;
    }

    private void climb(int[][] heights, boolean[][] reached, int r, int c, int from) {
        if (r < 0 || r >= heights.length || c < 0 || c >= heights[0].length || reached[r][c] || heights[r][c] < from) {
            return;
        }
        reached[r][c] = true;
        climb(heights, reached, r - 1, c, heights[r][c]);
        climb(heights, reached, r + 1, c, heights[r][c]);
        climb(heights, reached, r, c - 1, heights[r][c]);
        climb(heights, reached, r, c + 1, heights[r][c]);
    }
}
