function isSubtree(root, subRoot) {
  const wanted = size(subRoot);
  let found = false;
  function count(node) {
    if (node === null) {
      return 0;
    }
    const nodes = 1 + count(node.left) + count(node.right);
    // Subtrees of one size never overlap, so no node is compared twice.
    if (nodes === wanted && alike(node, subRoot)) {
      found = true;
    }
    return nodes;
  }
  count(root);
  return found;
}

function size(node) {
  return node === null ? 0 : 1 + size(node.left) + size(node.right);
}

function alike(a, b) {
  if (a === null || b === null) {
    return a === b;
  }
  return a.val === b.val && alike(a.left, b.left) && alike(a.right, b.right);
}
