function wordBreak(s, wordDict) {
  const words = new Set(wordDict);
  const longest = Math.max(...wordDict.map((word) => word.length));
  const splits = new Array(s.length + 1).fill(false);
  splits[0] = true;
  for (let end = 1; end <= s.length; end++) {
    for (let start = Math.max(0, end - longest); start < end && !splits[end]; start++) {
      splits[end] = splits[start] && words.has(s.slice(start, end));
    }
  }
  return splits[s.length];
}
