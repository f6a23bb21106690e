function kClosest(points, k) {
  const distance = (i) => points[i][0] ** 2 + points[i][1] ** 2;
  let low = 0;
  let high = points.length - 1;
  while (low < high) {
    const pivot = distance(low + Math.floor(Math.random() * (high - low + 1)));
    let left = low;
    let right = high;
    while (left <= right) {
      if (distance(left) < pivot) {
        left++;
      } else if (distance(right) > pivot) {
        right--;
      } else {
        [points[left], points[right]] = [points[right], points[left]];
        left++;
        right--;
      }
    }
    if (k - 1 <= right) {
      high = right;
    } else {
      low = left;
    }
  }
  return points.slice(0, k);
}
