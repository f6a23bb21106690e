class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        int low = min(p->val, q->val);
        int high = max(p->val, q->val);
        TreeNode* node = root;
        while (node->val < low || node->val > high) {
            node = node->val > high ? node->left : node->right;
        }
        return node;
    }
};
