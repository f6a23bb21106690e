function isAnagram(s, t) {
  const surplus = new Map();
  for (const letter of s) {
    surplus.set(letter, (surplus.get(letter) ?? 0) + 1);
  }
  for (const letter of t) {
    surplus.set(letter, (surplus.get(letter) ?? 0) - 1);
  }
  return [...surplus.values()].every((count) => count === 0);
}
