function findTargetSumWays(nums, target) {
  const excess = nums.reduce((sum, x) => sum + x, 0) - target;
  if (excess < 0 || excess % 2 === 1) {
    return 0;
  }
  // The numbers with a minus must add up to half the excess.
  const goal = excess / 2;
  const ways = new Array(goal + 1).fill(0);
  ways[0] = 1;
  for (const x of nums) {
    for (let total = goal; total >= x; total--) {
      ways[total] += ways[total - x];
    }
  }
  return ways[goal];
}
