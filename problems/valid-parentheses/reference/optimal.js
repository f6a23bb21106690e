function isValid(s) {
  const closer = { "(": ")", "[": "]", "{": "}" };
  const owed = [];
  for (const c of s) {
    if (c in closer) {
      owed.push(closer[c]);
    } else if (owed.pop() !== c) {
      return false;
    }
  }
  return owed.length === 0;
}
