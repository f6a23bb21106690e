function exist(board, word) {
  function spells(r, c, i) {
    if (i === word.length) {
      return true;
    }
    if (board[r]?.[c] !== word[i]) {
      return false;
    }
    board[r][c] = "#";
    const found =
      spells(r - 1, c, i + 1) || spells(r + 1, c, i + 1) || spells(r, c - 1, i + 1) || spells(r, c + 1, i + 1);
    board[r][c] = word[i];
    return found;
  }
  return board.some((row, r) => row.some((_, c) => spells(r, c, 0)));
}
