function leastInterval(tasks, n) {
  const counts = new Map();
  for (const task of tasks) {
    counts.set(task, (counts.get(task) ?? 0) + 1);
  }
  const most = Math.max(...counts.values());
  const tied = [...counts.values()].filter((count) => count === most).length;
  return Math.max((most - 1) * (n + 1) + tied, tasks.length);
}
