function canAttendMeetings(intervals) {
  intervals.sort((a, b) => a[0] - b[0]);
  return intervals.every(([start], i) => i === 0 || intervals[i - 1][1] <= start);
}
