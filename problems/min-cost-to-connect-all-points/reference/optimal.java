class Solution {
    public int minCostConnectPoints(int[][] points) {
        int n = points.length;
        // The cheapest link to the tree from each point that is still outside it.
        int[] costs = new int[n];
        Arrays.fill(costs, Integer.MAX_VALUE);
        boolean[] joined = new boolean[n];
        int total = 0, latest = 0;
        for (int links = 1; links < n; links++) {
            joined[latest] = true;
            int nearest = -1;
            for (int i = 0; i < n; i++) {
                if (joined[i]) {
                    continue;
                }
                int cost = Math.abs(points[i][0] - points[latest][0]) + Math.abs(points[i][1] - points[latest][1]);
                costs[i] = Math.min(costs[i], cost);
                if (nearest < 0 || costs[i] < costs[nearest]) {
                    nearest = i;
                }
            }
            total += costs[nearest];
            latest = nearest;
        }
        return total;
    }
}
