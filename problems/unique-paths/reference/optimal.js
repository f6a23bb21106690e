function uniquePaths(m, n) {
  // Builds C(m + n - 2, min(m, n) - 1) so that every division is exact.
  let paths = 1;
  for (let i = 1; i < Math.min(m, n); i++) {
    paths = (paths * (Math.max(m, n) - 1 + i)) / i;
  }
  return paths;
}
