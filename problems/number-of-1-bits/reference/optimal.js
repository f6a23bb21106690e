function hammingWeight(n) {
  let ones = 0;
  while (n !== 0) {
    n &= n - 1; // clears the lowest one
    ones++;
  }
  return ones;
}
