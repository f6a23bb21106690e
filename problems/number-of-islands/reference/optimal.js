function numIslands(grid) {
  function flood(row, column) {
    const stack = [[row, column]];
    while (stack.length > 0) {
      const [r, c] = stack.pop();
      if (grid[r]?.[c] === "1") {
        grid[r][c] = "0";
        stack.push([r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]);
      }
    }
  }
  let count = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      if (grid[row][column] === "1") {
        count++;
        flood(row, column);
      }
    }
  }
  return count;
}
