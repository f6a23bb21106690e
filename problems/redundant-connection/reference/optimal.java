class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        int[] parent = IntStream.rangeClosed(0, edges.length).toArray();
        int[] size = new int[parent.length];
        Arrays.fill(size, 1);
        for (int[] edge : edges) {
            int a = root(parent, edge[0]), b = root(parent, edge[1]);
            if (a == b) {
                return edge;
            }
            int small = size[a] < size[b] ? a : b;
            int large = small == a ? b : a;
            parent[small] = large;
            size[large] += size[small];
        }
        return new int[0];
    }

    private int root(int[] parent, int node) {
        if (parent[node] != node) {
            parent[node] = root(parent, parent[node]);
        }
        return parent[node];
    }
}
