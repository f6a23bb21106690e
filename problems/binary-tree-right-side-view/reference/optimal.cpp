class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        if (!root) {
            return {};
        }
        vector<int> view;
        vector<TreeNode*> level{root};
        while (!level.empty()) {
            view.push_back(level.back()->val);
            vector<TreeNode*> below;
            for (TreeNode* node : level) {
                for (TreeNode* child : {node->left, node->right}) {
                    if (child) {
                        below.push_back(child);
                    }
                }
            }
            level.swap(below);
        }
        return view;
    }
};
