class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        found = false;
        count(root, subRoot, size(subRoot));
        return found;
    }

private:
    bool found = false;

    int count(TreeNode* node, TreeNode* subRoot, int wanted) {
        if (!node) {
            return 0;
        }
        int nodes = 1 + count(node->left, subRoot, wanted) + count(node->right, subRoot, wanted);
        // Subtrees of one size never overlap, so no node is compared twice.
        if (nodes == wanted && alike(node, subRoot)) {
            found = true;
        }
        return nodes;
    }

    int size(TreeNode* node) {
        return node ? 1 + size(node->left) + size(node->right) : 0;
    }

    bool alike(TreeNode* a, TreeNode* b) {
        if (!a || !b) {
            return a == b;
        }
        return a->val == b->val && alike(a->left, b->left) && alike(a->right, b->right);
    }
};
