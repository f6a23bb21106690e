class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> parent(edges.size() + 1), size(edges.size() + 1, 1);
        iota(parent.begin(), parent.end(), 0);
        for (const auto& edge : edges) {
            int small = root(parent, edge[0]), large = root(parent, edge[1]);
            if (small == large) {
                return edge;
            }
            if (size[small] > size[large]) {
                swap(small, large);
            }
            parent[small] = large;
            size[large] += size[small];
        }
        return {};
    }

private:
    int root(vector<int>& parent, int node) {
        if (parent[node] != node) {
            parent[node] = root(parent, parent[node]);
        }
        return parent[node];
    }
};
