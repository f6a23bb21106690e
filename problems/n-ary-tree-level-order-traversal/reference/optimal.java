class Solution {
    public List<List<Integer>> levelOrder(Node root) {
        List<List<Integer>> rows = new ArrayList<>();
        List<Node> level = root == null ? List.of() : List.of(root);
        while (!level.isEmpty()) {
            List<Integer> row = new ArrayList<>();
            List<Node> below = new ArrayList<>();
            for (Node node : level) {
                row.add(node.val);
                below.addAll(node.children);
            }
            rows.add(row);
            level = below;
        }
        return rows;
    }
}
