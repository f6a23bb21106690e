class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        vector<bool> seen(n);
        function<void(int)> visit = [&](int node) {
            seen[node] = true;
            for (int next : neighbours[node]) {
                if (!seen[next]) {
                    visit(next);
                }
            }
        };
        int count = 0;
        for (int node = 0; node < n; node++) {
            if (!seen[node]) {
                count++;
                visit(node);
            }
        }
        return count;
    }
};
