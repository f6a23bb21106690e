function eraseOverlapIntervals(intervals) {
  intervals.sort((a, b) => a[1] - b[1]);
  let removed = 0;
  let freeFrom = -Infinity;
  for (const [start, end] of intervals) {
    if (start < freeFrom) {
      removed++;
    } else {
      freeFrom = end;
    }
  }
  return removed;
}
