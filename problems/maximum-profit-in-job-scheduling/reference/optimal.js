function jobScheduling(startTime, endTime, profit) {
  const jobs = profit.map((pay, i) => ({ start: startTime[i], end: endTime[i], pay }));
  jobs.sort((a, b) => a.end - b.end);
  // best[i] is the most that the first i jobs to end can earn.
  const best = [0];
  for (const { start, pay } of jobs) {
    best.push(Math.max(best.at(-1), best[countFinished(jobs, start)] + pay));
  }
  return best.at(-1);
}

function countFinished(jobs, time) {
  let low = 0;
  let high = jobs.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (jobs[middle].end <= time) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}
