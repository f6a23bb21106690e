function swimInWater(grid) {
  const n = grid.length;
  // The cells met so far, under the time at which each can be entered.
  const due = Array.from({ length: n * n }, () => []);
  due[grid[0][0]].push([0, 0]);
  const seen = grid.map((row) => row.map(() => false));
  seen[0][0] = true;
  for (let time = 0; ; time++) {
    for (const [r, c] of due[time]) {
      if (r === n - 1 && c === n - 1) {
        return time;
      }
      for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (seen[y]?.[x] === false) {
          seen[y][x] = true;
          due[Math.max(time, grid[y][x])].push([y, x]);
        }
      }
    }
  }
}
