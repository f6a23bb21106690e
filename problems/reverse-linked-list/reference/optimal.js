function reverseList(head) {
  let done = null;
  while (head !== null) {
    const rest = head.next;
    head.next = done;
    done = head;
    head = rest;
  }
  return done;
}
