function numDecodings(s) {
  let before = 0;
  let ways = 1;
  let previous = "0";
  for (const digit of s) {
    let extended = digit === "0" ? 0 : ways;
    if (previous === "1" || (previous === "2" && digit <= "6")) {
      extended += before;
    }
    before = ways;
    ways = extended;
    previous = digit;
  }
  return ways;
}
