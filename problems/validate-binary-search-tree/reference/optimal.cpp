class Solution {
public:
    bool isValidBST(TreeNode* root) {
        // The limits have 64 bits, because every int is a legal value.
        return between(root, LLONG_MIN, LLONG_MAX);
    }

private:
    bool between(TreeNode* node, long long low, long long high) {
        if (!node) {
            return true;
        }
        return low < node->val && node->val < high &&
               between(node->left, low, node->val) &&
               between(node->right, node->val, high);
    }
};
