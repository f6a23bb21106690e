class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = root->val;
        gain(root, best);
        return best;
    }

private:
    // The best sum going down from the node, or zero for taking nothing.
    int gain(TreeNode* node, int& best) {
        if (!node) {
            return 0;
        }
        int left = gain(node->left, best);
        int right = gain(node->right, best);
        best = max(best, left + node->val + right);
        return max(0, node->val + max(left, right));
    }
};
