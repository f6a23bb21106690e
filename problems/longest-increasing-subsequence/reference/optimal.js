function lengthOfLIS(nums) {
  // tails[i] is the least value that ends a rising subsequence of length i + 1.
  const tails = [];
  for (const x of nums) {
    let low = 0;
    let high = tails.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (tails[middle] < x) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    tails[low] = x;
  }
  return tails.length;
}
