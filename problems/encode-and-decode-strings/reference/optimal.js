function encode(strs) {
  return strs.map((text) => `${text.length}:${text}`).join("");
}

function decode(s) {
  const strs = [];
  let start = 0;
  while (start < s.length) {
    const colon = s.indexOf(":", start);
    const end = colon + 1 + Number(s.slice(start, colon));
    strs.push(s.slice(colon + 1, end));
    start = end;
  }
  return strs;
}
