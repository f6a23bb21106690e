function longestConsecutive(nums) {
  const values = new Set(nums);
  let best = 0;
  for (const start of values) {
    if (!values.has(start - 1)) {
      let end = start;
      while (values.has(end)) {
        end++;
      }
      best = Math.max(best, end - start);
    }
  }
  return best;
}
