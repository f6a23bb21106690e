function longestPalindrome(s) {
  let longest = "";
  // Even centres are characters, and odd ones are the gaps between them.
  for (let centre = 0; centre < 2 * s.length - 1; centre++) {
    let left = Math.floor(centre / 2);
    let right = Math.ceil(centre / 2);
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      left--;
      right++;
    }
    if (right - left - 1 > longest.length) {
      longest = s.slice(left + 1, right);
    }
  }
  return longest;
}
