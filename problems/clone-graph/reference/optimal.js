function cloneGraph(node) {
  const copies = new Map();
  function copyOf(original) {
    if (!copies.has(original)) {
      // Entered first, because every neighbour links back to it.
      const copy = new _Node(original.val);
      copies.set(original, copy);
      copy.neighbors = original.neighbors.map(copyOf);
    }
    return copies.get(original);
  }
  return node === null ? null : copyOf(node);
}
