class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void wallsAndGates(int[][] rooms) {
        int rows = rooms.length, columns = rooms[0].length;
        Deque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (rooms[r][c] == 0) {
                    queue.add(new int[] {r, c});
                }
            }
        }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r >= 0 && r < rows && c >= 0 && c < columns && rooms[r][c] == Integer.MAX_VALUE) {
                    rooms[r][c] = rooms[at[0]][at[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
    }
}
