function minWindow(s, t) {
  const needed = new Array(128).fill(0); // negative for a letter that the window has to spare
  for (const letter of t) {
    needed[letter.charCodeAt(0)]++;
  }
  let missing = t.length;
  let bestStart = 0;
  let bestLength = 0;
  for (let start = 0, end = 0; end < s.length; end++) {
    if (needed[s.charCodeAt(end)]-- > 0) {
      missing--;
    }
    for (; missing === 0; start++) {
      if (bestLength === 0 || end - start + 1 < bestLength) {
        bestStart = start;
        bestLength = end - start + 1;
      }
      if (++needed[s.charCodeAt(start)] > 0) {
        missing++;
      }
    }
  }
  return s.slice(bestStart, bestStart + bestLength);
}
