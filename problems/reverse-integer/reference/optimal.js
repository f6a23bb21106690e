function reverse(x) {
  const limit = Math.trunc(2 ** 31 / 10);
  let result = 0;
  for (let rest = x; rest !== 0; rest = Math.trunc(rest / 10)) {
    // A tenth digit is 1 or 2, so it cannot be what tips the result over.
    if (Math.abs(result) > limit) {
      return 0;
    }
    result = result * 10 + (rest % 10);
  }
  return result;
}
