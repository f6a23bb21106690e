function minDistance(word1, word2) {
  const n = word2.length;
  let above = Array.from({ length: n + 1 }, (_, j) => j);
  for (let i = 0; i < word1.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < n; j++) {
      if (word1[i] === word2[j]) {
        row.push(above[j]);
      } else {
        row.push(1 + Math.min(above[j], above[j + 1], row[j]));
      }
    }
    above = row;
  }
  return above[n];
}
