class Solution {
    public Node copyRandomList(Node head) {
        // Put each copy right after its original.
        for (Node node = head; node != null; node = node.next.next) {
            Node copy = new Node(node.val);
            copy.next = node.next;
            node.next = copy;
        }
        for (Node node = head; node != null; node = node.next.next) {
            if (node.random != null) {
                node.next.random = node.random.next;
            }
        }
        Node spare = new Node(0);
        Node tail = spare;
        for (Node node = head; node != null; node = node.next) {
            tail.next = node.next;
            tail = tail.next;
            node.next = tail.next;
        }
        return spare.next;
    }
}
