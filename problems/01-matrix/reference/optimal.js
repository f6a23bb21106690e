function updateMatrix(mat) {
  const rows = mat.length;
  const columns = mat[0].length;
  const at = (r, c) => mat[r]?.[c] ?? rows + columns;
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      if (mat[r][c] !== 0) {
        mat[r][c] = Math.min(at(r - 1, c), at(r, c - 1)) + 1;
      }
    }
  }
  for (let r = rows - 1; r >= 0; r--) {
    for (let c = columns - 1; c >= 0; c--) {
      mat[r][c] = Math.min(mat[r][c], at(r + 1, c) + 1, at(r, c + 1) + 1);
    }
  }
  return mat;
}
