function orangesRotting(grid) {
  const cells = grid.flatMap((row, r) => row.map((_, c) => [r, c]));
  let layer = cells.filter(([r, c]) => grid[r][c] === 2);
  let fresh = cells.filter(([r, c]) => grid[r][c] === 1).length;
  let minutes = 0;
  for (; layer.length > 0 && fresh > 0; minutes++) {
    const turned = [];
    for (const [r, c] of layer) {
      for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (grid[y]?.[x] === 1) {
          grid[y][x] = 2;
          turned.push([y, x]);
        }
      }
    }
    layer = turned;
    fresh -= turned.length;
  }
  return fresh > 0 ? -1 : minutes;
}
