function checkValidString(s) {
  // The range of how many brackets could be open.
  let fewest = 0;
  let most = 0;
  for (const symbol of s) {
    fewest = symbol === "(" ? fewest + 1 : Math.max(fewest - 1, 0);
    most += symbol === ")" ? -1 : 1;
    if (most < 0) {
      return false;
    }
  }
  return fewest === 0;
}
