class Solution {
    public int countComponents(int n, int[][] edges) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        boolean[] seen = new boolean[n];
        int count = 0;
        for (int node = 0; node < n; node++) {
            if (!seen[node]) {
                count++;
                visit(neighbours, seen, node);
            }
        }
        return count;
    }

    private void visit(List<List<Integer>> neighbours, boolean[] seen, int node) {
        seen[node] = true;
        for (int next : neighbours.get(node)) {
            if (!seen[next]) {
                visit(neighbours, seen, next);
            }
        }
    }
}
