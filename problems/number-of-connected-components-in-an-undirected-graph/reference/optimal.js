function countComponents(n, edges) {
  const neighbours = Array.from({ length: n }, () => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const seen = new Array(n).fill(false);
  function visit(node) {
    seen[node] = true;
    for (const next of neighbours[node]) {
      if (!seen[next]) {
        visit(next);
      }
    }
  }
  let count = 0;
  for (let node = 0; node < n; node++) {
    if (!seen[node]) {
      count++;
      visit(node);
    }
  }
  return count;
}
