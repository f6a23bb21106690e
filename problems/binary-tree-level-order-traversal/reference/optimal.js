function levelOrder(root) {
  const lines = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    lines.push(level.map((node) => node.val));
    level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
  }
  return lines;
}
