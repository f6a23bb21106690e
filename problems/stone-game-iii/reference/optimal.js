function stoneGameIII(stoneValue) {
  const n = stoneValue.length;
  // The mover's lead from each of the next three places.
  let ahead = [0, 0, 0];
  for (let i = n - 1; i >= 0; i--) {
    let taken = 0;
    let lead = -Infinity;
    for (let k = 0; k < 3 && i + k < n; k++) {
      taken += stoneValue[i + k];
      lead = Math.max(lead, taken - ahead[k]);
    }
    ahead = [lead, ahead[0], ahead[1]];
  }
  if (ahead[0] > 0) {
    return "Alice";
  }
  return ahead[0] < 0 ? "Bob" : "Tie";
}
