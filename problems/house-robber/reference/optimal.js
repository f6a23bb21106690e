function rob(nums) {
  let before = 0;
  let best = 0;
  for (const coins of nums) {
    [before, best] = [best, Math.max(best, before + coins)];
  }
  return best;
}
