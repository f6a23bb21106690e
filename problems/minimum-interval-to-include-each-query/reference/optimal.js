function minInterval(intervals, queries) {
  intervals.sort((a, b) => a[0] - b[0]);
  const started = new PriorityQueue((a, b) => a.size - b.size);
  const smallest = new Map();
  let next = 0;
  for (const query of [...queries].sort((a, b) => a - b)) {
    while (next < intervals.length && intervals[next][0] <= query) {
      const [left, right] = intervals[next++];
      started.enqueue({ size: right - left + 1, right });
    }
    while (!started.isEmpty() && started.front().right < query) {
      started.dequeue();
    }
    smallest.set(query, started.isEmpty() ? -1 : started.front().size);
  }
  return queries.map((query) => smallest.get(query));
}
