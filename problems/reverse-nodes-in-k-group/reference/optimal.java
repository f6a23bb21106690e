class Solution {
    public ListNode reverseKGroup(ListNode head, int k) {
        int left = 0;
        for (ListNode node = head; node != null; node = node.next) {
            left++;
        }
        ListNode spare = new ListNode(0, head);
        for (ListNode before = spare; left >= k; left -= k) {
            // The group's first node sinks as those after it move to the front.
            ListNode first = before.next;
            for (int i = 1; i < k; i++) {
                ListNode moved = first.next;
                first.next = moved.next;
                moved.next = before.next;
                before.next = moved;
            }
            before = first;
        }
        return spare.next;
    }
}
