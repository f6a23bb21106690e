class Solution {
public:
    vector<vector<int>> levelOrder(Node* root) {
        if (!root) {
            return {};
        }
        vector<vector<int>> rows;
        vector<Node*> level{root};
        while (!level.empty()) {
            rows.emplace_back();
            vector<Node*> below;
            for (Node* node : level) {
                rows.back().push_back(node->val);
                below.insert(below.end(), node->children.begin(), node->children.end());
            }
            level.swap(below);
        }
        return rows;
    }
};
