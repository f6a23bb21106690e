class Solution {
    public List<List<Integer>> levelOrder(TreeNode root) {
        List<List<Integer>> lines = new ArrayList<>();
        Queue<TreeNode> queue = new ArrayDeque<>();
        if (root != null) {
            queue.add(root);
        }
        while (!queue.isEmpty()) {
            List<Integer> line = new ArrayList<>();
            for (int remaining = queue.size(); remaining > 0; remaining--) {
                TreeNode node = queue.remove();
                line.add(node.val);
                if (node.left != null) {
                    queue.add(node.left);
                }
                if (node.right != null) {
                    queue.add(node.right);
                }
            }
            lines.add(line);
        }
        return lines;
    }
}
