function coinChange(coins, amount) {
  const impossible = amount + 1;
  const fewest = new Array(amount + 1).fill(impossible);
  fewest[0] = 0;
  for (let a = 1; a <= amount; a++) {
    for (const coin of coins) {
      if (coin <= a) {
        fewest[a] = Math.min(fewest[a], fewest[a - coin] + 1);
      }
    }
  }
  return fewest[amount] === impossible ? -1 : fewest[amount];
}
