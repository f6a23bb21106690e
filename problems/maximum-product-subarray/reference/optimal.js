function maxProduct(nums) {
  let best = nums[0];
  let high = 1;
  let low = 1;
  for (const x of nums) {
    if (x < 0) {
      [high, low] = [low, high];
    }
    high = Math.max(x, high * x);
    low = Math.min(x, low * x);
    best = Math.max(best, high);
  }
  return best;
}
