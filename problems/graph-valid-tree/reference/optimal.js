function validTree(n, edges) {
  if (edges.length !== n - 1) {
    return false;
  }
  const neighbours = Array.from({ length: n }, () => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  // A loop over a Set also visits what is added along the way.
  const reached = new Set([0]);
  for (const node of reached) {
    for (const next of neighbours[node]) {
      reached.add(next);
    }
  }
  return reached.size === n;
}
