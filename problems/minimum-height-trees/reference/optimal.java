class Solution {
    public List<Integer> findMinHeightTrees(int n, int[][] edges) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        int[] degree = new int[n];
        List<Integer> leaves = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            degree[node] = neighbours.get(node).size();
            if (degree[node] <= 1) {
                leaves.add(node);
            }
        }
        int left = n;
        while (left > 2) {
            left -= leaves.size();
            List<Integer> exposed = new ArrayList<>();
            for (int leaf : leaves) {
                for (int node : neighbours.get(leaf)) {
                    if (--degree[node] == 1) {
                        exposed.add(node);
                    }
                }
            }
            leaves = exposed;
        }
        return leaves;
    }
}
