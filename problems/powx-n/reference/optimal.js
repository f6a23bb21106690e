function myPow(x, n) {
  let base = n < 0 ? 1 / x : x;
  let power = 1;
  // A signed shift would turn 2^31 negative, so divide instead.
  for (let left = Math.abs(n); left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) {
      power *= base;
    }
    base *= base;
  }
  return power;
}
