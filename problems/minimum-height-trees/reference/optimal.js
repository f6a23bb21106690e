function findMinHeightTrees(n, edges) {
  const neighbours = Array.from({ length: n }, () => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const degree = neighbours.map((near) => near.length);
  let leaves = [...degree.keys()].filter((node) => degree[node] <= 1);
  let left = n;
  while (left > 2) {
    left -= leaves.length;
    const exposed = [];
    for (const leaf of leaves) {
      for (const node of neighbours[leaf]) {
        if (--degree[node] === 1) {
          exposed.push(node);
        }
      }
    }
    leaves = exposed;
  }
  return leaves;
}
