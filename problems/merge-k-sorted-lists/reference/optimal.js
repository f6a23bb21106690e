function mergeKLists(lists) {
  const fronts = new PriorityQueue((a, b) => a.val - b.val);
  for (const head of lists) {
    if (head !== null) {
      fronts.enqueue(head);
    }
  }
  const spare = new ListNode();
  let tail = spare;
  while (!fronts.isEmpty()) {
    tail.next = fronts.dequeue();
    tail = tail.next;
    if (tail.next !== null) {
      fronts.enqueue(tail.next);
    }
  }
  return spare.next;
}
