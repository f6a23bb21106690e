class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int n = inorder.size();
        unordered_map<int, int> place;
        for (int i = 0; i < n; i++) {
            place[inorder[i]] = i;
        }
        int next = 0;
        function<TreeNode*(int, int)> build = [&](int start, int end) -> TreeNode* {
            if (start == end) {
                return nullptr;
            }
            TreeNode* node = new TreeNode(preorder[next++]);
            int split = place[node->val];
            node->left = build(start, split);
            node->right = build(split + 1, end);
            return node;
        };
        return build(0, n);
    }
};
