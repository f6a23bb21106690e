class Solution {
    public int goodNodes(TreeNode root) {
        return count(root, root.val);
    }

    private int count(TreeNode node, int above) {
        if (node == null) {
            return 0;
        }
        int good = node.val >= above ? 1 : 0;
        int greatest = Math.max(above, node.val);
        return good + count(node.left, greatest) + count(node.right, greatest);
    }
}
