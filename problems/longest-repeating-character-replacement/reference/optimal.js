function characterReplacement(s, k) {
  const counts = {};
  let start = 0;
  let most = 0;
  for (let end = 0; end < s.length; end++) {
    counts[s[end]] = (counts[s[end]] ?? 0) + 1;
    // Never lowered, since only a higher count can give a longer window.
    most = Math.max(most, counts[s[end]]);
    if (end - start + 1 > most + k) {
      counts[s[start++]]--;
    }
  }
  return s.length - start;
}
