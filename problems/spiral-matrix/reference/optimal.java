class Solution {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> values = new ArrayList<>();
        // The lengths of the next horizontal leg and the next vertical one.
        int[] legs = {matrix[0].length, matrix.length - 1};
        int r = 0;
        int c = -1;
        for (int turn = 0; legs[turn % 2] > 0; turn++) {
            for (int step = 0; step < legs[turn % 2]; step++) {
                r += MOVES[turn % 4][0];
                c += MOVES[turn % 4][1];
                values.add(matrix[r][c]);
            }
            legs[turn % 2]--;
        }
        return values;
    }
}
