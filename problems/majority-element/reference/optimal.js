function majorityElement(nums) {
  let candidate = 0;
  let lead = 0;
  for (const x of nums) {
    if (lead === 0) {
      candidate = x;
    }
    lead += x === candidate ? 1 : -1;
  }
  return candidate;
}
