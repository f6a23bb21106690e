function lowestCommonAncestor(root, p, q) {
  const low = Math.min(p.val, q.val);
  const high = Math.max(p.val, q.val);
  let node = root;
  while (node.val < low || node.val > high) {
    node = node.val > high ? node.left : node.right;
  }
  return node;
}
