class Solution {
public:
    vector<int> findMinHeightTrees(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        vector<int> degree(n), leaves;
        for (int node = 0; node < n; node++) {
            degree[node] = neighbours[node].size();
            if (degree[node] <= 1) {
                leaves.push_back(node);
            }
        }
        int left = n;
        while (left > 2) {
            left -= leaves.size();
            vector<int> exposed;
            for (int leaf : leaves) {
                for (int node : neighbours[leaf]) {
                    if (--degree[node] == 1) {
                        exposed.push_back(node);
                    }
                }
            }
            leaves.swap(exposed);
        }
        return leaves;
    }
};
