function kthSmallest(root, k) {
  const waiting = [];
  let node = root;
  for (let place = 1; ; place++) {
    for (; node !== null; node = node.left) {
      waiting.push(node);
    }
    const smallest = waiting.pop();
    if (place === k) {
      return smallest.val;
    }
    node = smallest.right;
  }
}
