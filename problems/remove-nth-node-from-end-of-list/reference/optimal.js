function removeNthFromEnd(head, n) {
  const spare = new ListNode(0, head);
  let behind = spare;
  let ahead = spare;
  for (let i = 0; i < n; i++) {
    ahead = ahead.next;
  }
  while (ahead.next !== null) {
    ahead = ahead.next;
    behind = behind.next;
  }
  behind.next = behind.next.next;
  return spare.next;
}
