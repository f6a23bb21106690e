class Solution {
    public TreeNode buildTree(int[] preorder, int[] inorder) {
        Map<Integer, Integer> place = new HashMap<>();
        for (int i = 0; i < inorder.length; i++) {
            place.put(inorder[i], i);
        }
        return build(Arrays.stream(preorder).iterator(), place, 0, inorder.length);
    }

    private TreeNode build(Iterator<Integer> roots, Map<Integer, Integer> place, int start, int end) {
        if (start == end) {
            return null;
        }
        TreeNode node = new TreeNode(roots.next());
        int split = place.get(node.val);
        node.left = build(roots, place, start, split);
        node.right = build(roots, place, split + 1, end);
        return node;
    }
}
