function findKthLargest(nums, k) {
  const lowest = nums.reduce((a, b) => Math.min(a, b));
  const highest = nums.reduce((a, b) => Math.max(a, b));
  const counts = new Array(highest - lowest + 1).fill(0);
  for (const x of nums) {
    counts[x - lowest]++;
  }
  let value = highest;
  let passed = counts[value - lowest];
  while (passed < k) {
    value--;
    passed += counts[value - lowest];
  }
  return value;
}
