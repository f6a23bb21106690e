function canPartition(nums) {
  const total = nums.reduce((sum, x) => sum + x, 0);
  if (total % 2 === 1) {
    return false;
  }
  const half = total / 2;
  const possible = new Array(half + 1).fill(false);
  possible[0] = true;
  for (const x of nums) {
    // Downward, so that x is used at most once.
    for (let sum = half; sum >= x; sum--) {
      possible[sum] = possible[sum] || possible[sum - x];
    }
  }
  return possible[half];
}
