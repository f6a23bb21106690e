const UNBALANCED = -1;

function isBalanced(root) {
  return height(root) !== UNBALANCED;
}

function height(node) {
  if (node === null) {
    return 0;
  }
  const left = height(node.left);
  const right = height(node.right);
  if (left === UNBALANCED || right === UNBALANCED || Math.abs(left - right) > 1) {
    return UNBALANCED;
  }
  return 1 + Math.max(left, right);
}
