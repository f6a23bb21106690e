class Solution {
    public ListNode removeNthFromEnd(ListNode head, int n) {
        ListNode spare = new ListNode(0, head);
        ListNode behind = spare;
        ListNode ahead = spare;
        for (int i = 0; i < n; i++) {
            ahead = ahead.next;
        }
        while (ahead.next != null) {
            ahead = ahead.next;
            behind = behind.next;
        }
        behind.next = behind.next.next;
        return spare.next;
    }
}
