function findAnagrams(s, p) {
  const a = "a".charCodeAt(0);
  const missing = new Array(26).fill(0);
  for (let i = 0; i < p.length; i++) {
    missing[p.charCodeAt(i) - a]++;
  }
  const starts = [];
  for (let i = 0; i < s.length; i++) {
    missing[s.charCodeAt(i) - a]--;
    if (i >= p.length) {
      missing[s.charCodeAt(i - p.length) - a]++;
    }
    if (missing.every((count) => count === 0)) {
      starts.push(i - p.length + 1);
    }
  }
  return starts;
}
