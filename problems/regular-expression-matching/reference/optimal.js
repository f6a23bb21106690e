function isMatch(s, p) {
  const m = s.length;
  const n = p.length;
  // fits[i][j] says whether s from i matches p from j.
  const fits = Array.from({ length: m + 1 }, () => new Array(n + 1).fill(false));
  fits[m][n] = true;
  for (let i = m; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      const first = i < m && (p[j] === s[i] || p[j] === ".");
      if (p[j + 1] === "*") {
        fits[i][j] = fits[i][j + 2] || (first && fits[i + 1][j]);
      } else {
        fits[i][j] = first && fits[i + 1][j + 1];
      }
    }
  }
  return fits[0][0];
}
