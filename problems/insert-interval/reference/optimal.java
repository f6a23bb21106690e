class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        int start = newInterval[0];
        int end = newInterval[1];
        List<int[]> result = new ArrayList<>();
        List<int[]> after = new ArrayList<>();
        for (int[] interval : intervals) {
            if (interval[1] < start) {
                result.add(interval);
            } else if (interval[0] > end) {
                after.add(interval);
            } else {
                start = Math.min(start, interval[0]);
                end = Math.max(end, interval[1]);
            }
        }
        result.add(new int[] {start, end});
        result.addAll(after);
        return result.toArray(new int[0][]);
    }
}
