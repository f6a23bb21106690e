public class Codec {
    public String serialize(TreeNode root) {
        StringJoiner items = new StringJoiner(" ");
        write(root, items);
        return items.toString();
    }

    public TreeNode deserialize(String data) {
        return read(Arrays.asList(data.split(" ")).iterator());
    }

    private void write(TreeNode node, StringJoiner items) {
        if (node == null) {
            items.add("#");
            return;
        }
        items.add(Integer.toString(node.val));
        write(node.left, items);
        write(node.right, items);
    }

    private TreeNode read(Iterator<String> items) {
        String item = items.next();
        if (item.equals("#")) {
            return null;
        }
        return new TreeNode(Integer.parseInt(item), read(items), read(items));
    }
}
