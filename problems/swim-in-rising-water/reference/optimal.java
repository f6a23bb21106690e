class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int swimInWater(int[][] grid) {
        int n = grid.length;
        // The cells met so far, under the time at which each can be entered.
        List<List<int[]>> due = new ArrayList<>();
        for (int time = 0; time < n * n; time++) {
            due.add(new ArrayList<>());
        }
        due.get(grid[0][0]).add(new int[] {0, 0});
        boolean[][] seen = new boolean[n][n];
        seen[0][0] = true;
        for (int time = 0; ; time++) {
            for (int i = 0; i < due.get(time).size(); i++) {
                int[] at = due.get(time).get(i);
                if (at[0] == n - 1 && at[1] == n - 1) {
                    return time;
                }
                for (int[] step : STEPS) {
                    int r = at[0] + step[0], c = at[1] + step[1];
                    if (r >= 0 && r < n && c >= 0 && c < n && !seen[r][c]) {
                        seen[r][c] = true;
                        due.get(Math.max(time, grid[r][c])).add(new int[] {r, c});
                    }
                }
            }
        }
    }
}
