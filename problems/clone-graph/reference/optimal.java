class Solution {
    public Node cloneGraph(Node node) {
        return node == null ? null : copyOf(node, new HashMap<>());
    }

    private Node copyOf(Node original, Map<Node, Node> copies) {
        if (copies.containsKey(original)) {
            return copies.get(original);
        }
        // Entered first, because every neighbour links back to it.
        Node copy = new Node(original.val);
        copies.put(original, copy);
        for (Node other : original.neighbors) {
            copy.neighbors.add(copyOf(other, copies));
        }
        return copy;
    }
}
