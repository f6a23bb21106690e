function setZeroes(matrix) {
  const top = matrix[0];
  const clearFirstColumn = matrix.some((row) => row[0] === 0);
  for (const row of matrix) {
    for (let c = 1; c < row.length; c++) {
      if (row[c] === 0) {
        row[0] = 0;
        top[c] = 0;
      }
    }
  }
  // Upward, so that the flags in the top row are overwritten last.
  for (let r = matrix.length - 1; r >= 0; r--) {
    const row = matrix[r];
    for (let c = 1; c < row.length; c++) {
      if (row[0] === 0 || top[c] === 0) {
        row[c] = 0;
      }
    }
    if (clearFirstColumn) {
      row[0] = 0;
    }
  }
}
