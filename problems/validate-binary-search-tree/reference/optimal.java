class Solution {
    public boolean isValidBST(TreeNode root) {
        // The limits are longs, because every int is a legal value.
        return between(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private boolean between(TreeNode node, long low, long high) {
        if (node == null) {
            return true;
        }
        return low < node.val && node.val < high
                && between(node.left, low, node.val)
                && between(node.right, node.val, high);
    }
}
