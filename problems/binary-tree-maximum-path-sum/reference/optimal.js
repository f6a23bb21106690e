function maxPathSum(root) {
  let best = root.val;
  // The best sum going down from the node, or zero for taking nothing.
  function gain(node) {
    if (node === null) {
      return 0;
    }
    const left = gain(node.left);
    const right = gain(node.right);
    best = Math.max(best, left + node.val + right);
    return Math.max(0, node.val + Math.max(left, right));
  }
  gain(root);
  return best;
}
