class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (static_cast<int>(edges.size()) != n - 1) {
            return false;
        }
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        vector<bool> seen(n);
        seen[0] = true;
        vector<int> reached{0};
        for (size_t i = 0; i < reached.size(); i++) {
            for (int next : neighbours[reached[i]]) {
                if (!seen[next]) {
                    seen[next] = true;
                    reached.push_back(next);
                }
            }
        }
        return reached.size() == seen.size();
    }
};
