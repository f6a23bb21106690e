class Solution {
    private static final int NEVER = 1_000_000_000;

    public int networkDelayTime(int[][] times, int n, int k) {
        int[][] delay = new int[n][n];
        for (int[] row : delay) {
            Arrays.fill(row, NEVER);
        }
        for (int[] link : times) {
            delay[link[0] - 1][link[1] - 1] = link[2];
        }
        int[] due = new int[n];
        Arrays.fill(due, NEVER);
        due[k - 1] = 0;
        boolean[] settled = new boolean[n];
        int latest = 0;
        for (int round = 0; round < n; round++) {
            int sender = -1;
            for (int machine = 0; machine < n; machine++) {
                if (!settled[machine] && (sender < 0 || due[machine] < due[sender])) {
                    sender = machine;
                }
            }
            latest = due[sender];
            if (latest == NEVER) {
                return -1;
            }
            settled[sender] = true;
            for (int receiver = 0; receiver < n; receiver++) {
                due[receiver] = Math.min(due[receiver], latest + delay[sender][receiver]);
            }
        }
        return latest;
    }
}
