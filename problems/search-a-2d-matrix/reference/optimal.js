function searchMatrix(matrix, target) {
  const columns = matrix[0].length;
  let lo = 0;
  let hi = matrix.length * columns - 1;
  while (lo <= hi) {
    const mid = (lo + hi) >> 1;
    const value = matrix[Math.floor(mid / columns)][mid % columns];
    if (value === target) {
      return true;
    }
    if (value < target) {
      lo = mid + 1;
    } else {
      hi = mid - 1;
    }
  }
  return false;
}
