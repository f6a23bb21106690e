const EMPTY = 2 ** 31 - 1;

function wallsAndGates(rooms) {
  const queue = rooms.flatMap((row, r) => row.map((_, c) => [r, c])).filter(([r, c]) => rooms[r][c] === 0);
  for (const [r, c] of queue) {
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (rooms[y]?.[x] === EMPTY) {
        rooms[y][x] = rooms[r][c] + 1;
        queue.push([y, x]);
      }
    }
  }
}
