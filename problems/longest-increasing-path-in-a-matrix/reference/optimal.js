function longestIncreasingPath(matrix) {
  const rows = matrix.length;
  const cols = matrix[0].length;
  const known = matrix.map(() => new Array(cols).fill(0));

  function longestFrom(r, c) {
    if (known[r][c] === 0) {
      let onward = 0;
      for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (nr >= 0 && nr < rows && nc >= 0 && nc < cols && matrix[nr][nc] > matrix[r][c]) {
          onward = Math.max(onward, longestFrom(nr, nc));
        }
      }
      known[r][c] = onward + 1;
    }
    return known[r][c];
  }

  let best = 0;
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      best = Math.max(best, longestFrom(r, c));
    }
  }
  return best;
}
