function partition(s) {
  const found = [];
  const pieces = [];
  function cut(start) {
    if (start === s.length) {
      found.push([...pieces]);
    }
    for (let end = start + 1; end <= s.length; end++) {
      const piece = s.slice(start, end);
      if (piece === [...piece].reverse().join("")) {
        pieces.push(piece);
        cut(end);
        pieces.pop();
      }
    }
  }
  cut(0);
  return found;
}
