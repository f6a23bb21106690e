function levelOrder(root) {
  const rows = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    rows.push(level.map((node) => node.val));
    level = level.flatMap((node) => node.children);
  }
  return rows;
}
