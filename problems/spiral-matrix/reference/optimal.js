function spiralOrder(matrix) {
  const values = [];
  let [r, c] = [0, -1];
  let [dr, dc] = [0, 1];
  let [leg, nextLeg] = [matrix[0].length, matrix.length - 1];
  while (leg > 0) {
    for (let step = 0; step < leg; step++) {
      r += dr;
      c += dc;
      values.push(matrix[r][c]);
    }
    // Turn right. Each leg is one shorter than the last one parallel to it.
    [dr, dc] = [dc, -dr];
    [leg, nextLeg] = [nextLeg, leg - 1];
  }
  return values;
}
