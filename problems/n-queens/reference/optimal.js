function solveNQueens(n) {
  const found = [];
  const board = [];
  // Each mask holds the columns of this row that are attacked from one direction.
  function place(above, left, right) {
    if (board.length === n) {
      found.push([...board]);
      return;
    }
    for (let column = 0; column < n; column++) {
      const bit = 1 << column;
      if ((bit & (above | left | right)) === 0) {
        board.push(`${".".repeat(column)}Q`.padEnd(n, "."));
        place(above | bit, (left | bit) << 1, (right | bit) >> 1);
        board.pop();
      }
    }
  }
  place(0, 0, 0);
  return found;
}
