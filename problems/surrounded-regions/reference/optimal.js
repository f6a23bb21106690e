function solve(board) {
  const rows = board.length;
  const columns = board[0].length;
  const stack = [];
  for (let r = 0; r < rows; r++) {
    stack.push([r, 0], [r, columns - 1]);
  }
  for (let c = 0; c < columns; c++) {
    stack.push([0, c], [rows - 1, c]);
  }
  while (stack.length > 0) {
    const [r, c] = stack.pop();
    if (board[r]?.[c] === "O") {
      board[r][c] = "#";
      stack.push([r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]);
    }
  }
  for (const row of board) {
    for (let c = 0; c < columns; c++) {
      row[c] = row[c] === "#" ? "O" : "X";
    }
  }
}
