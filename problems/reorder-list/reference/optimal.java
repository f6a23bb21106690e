class Solution {
    public void reorderList(ListNode head) {
        ListNode middle = head;
        for (ListNode fast = head.next; fast != null && fast.next != null; fast = fast.next.next) {
            middle = middle.next;
        }

        // Cut off what follows the middle, and reverse it.
        ListNode back = null;
        while (middle.next != null) {
            ListNode node = middle.next;
            middle.next = node.next;
            node.next = back;
            back = node;
        }

        for (ListNode front = head; back != null; front = front.next.next) {
            ListNode node = back;
            back = back.next;
            node.next = front.next;
            front.next = node;
        }
    }
}
