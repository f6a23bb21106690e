function winnerSquareGame(n) {
  const wins = new Array(n + 1).fill(false);
  for (let heap = 0; heap < n; heap++) {
    if (wins[heap]) {
      continue;
    }
    // Any heap that is a square above a losing one wins.
    for (let k = 1; heap + k * k <= n; k++) {
      wins[heap + k * k] = true;
    }
  }
  return wins[n];
}
