function numDistinct(s, t) {
  const ways = new Array(t.length + 1).fill(0);
  ways[0] = 1;
  for (const letter of s) {
    // Downward, so that this letter fills only one place.
    for (let j = t.length - 1; j >= 0; j--) {
      if (t[j] === letter) {
        ways[j + 1] += ways[j];
      }
    }
  }
  return ways[t.length];
}
