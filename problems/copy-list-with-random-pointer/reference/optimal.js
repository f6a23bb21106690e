function copyRandomList(head) {
  // Put each copy right after its original.
  for (let node = head; node !== null; node = node.next.next) {
    node.next = new _Node(node.val, node.next, null);
  }
  for (let node = head; node !== null; node = node.next.next) {
    if (node.random !== null) {
      node.next.random = node.random.next;
    }
  }
  const spare = new _Node(0, null, null);
  let tail = spare;
  for (let node = head; node !== null; node = node.next) {
    tail.next = node.next;
    tail = tail.next;
    node.next = tail.next;
  }
  return spare.next;
}
