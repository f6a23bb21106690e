function isInterleave(s1, s2, s3) {
  if (s1.length + s2.length !== s3.length) {
    return false;
  }
  // In row i, fits[j] says whether i letters of s1 and j of s2 can begin s3.
  const fits = new Array(s2.length + 1).fill(false);
  for (let i = 0; i <= s1.length; i++) {
    for (let j = 0; j <= s2.length; j++) {
      const fromFirst = i > 0 && fits[j] && s1[i - 1] === s3[i + j - 1];
      const fromSecond = j > 0 && fits[j - 1] && s2[j - 1] === s3[i + j - 1];
      fits[j] = i + j === 0 || fromFirst || fromSecond;
    }
  }
  return fits[s2.length];
}
