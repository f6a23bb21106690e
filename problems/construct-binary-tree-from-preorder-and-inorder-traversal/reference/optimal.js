function buildTree(preorder, inorder) {
  const place = new Map(inorder.map((value, i) => [value, i]));
  let next = 0;
  function build(start, end) {
    if (start === end) {
      return null;
    }
    const node = new TreeNode(preorder[next++]);
    const split = place.get(node.val);
    node.left = build(start, split);
    node.right = build(split + 1, end);
    return node;
  }
  return build(0, inorder.length);
}
