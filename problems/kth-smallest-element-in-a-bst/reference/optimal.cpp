class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> waiting;
        TreeNode* node = root;
        for (int place = 1;; place++) {
            for (; node; node = node->left) {
                waiting.push(node);
            }
            TreeNode* smallest = waiting.top();
            waiting.pop();
            if (place == k) {
                return smallest->val;
            }
            node = smallest->right;
        }
    }
};
