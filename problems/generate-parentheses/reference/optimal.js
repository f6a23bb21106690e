function generateParenthesis(n) {
  const found = [];
  function extend(text, opened, closed) {
    if (closed === n) {
      found.push(text);
      return;
    }
    if (opened < n) {
      extend(`${text}(`, opened + 1, closed);
    }
    if (closed < opened) {
      extend(`${text})`, opened, closed + 1);
    }
  }
  extend("", 0, 0);
  return found;
}
