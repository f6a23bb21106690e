function longestPalindrome(s) {
  const unpaired = new Set();
  for (const letter of s) {
    if (!unpaired.delete(letter)) {
      unpaired.add(letter);
    }
  }
  return s.length - Math.max(unpaired.size - 1, 0);
}
