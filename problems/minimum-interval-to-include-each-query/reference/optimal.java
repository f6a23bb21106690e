class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        int[] ascending = queries.clone();
        Arrays.sort(ascending);
        PriorityQueue<int[]> started = new PriorityQueue<>(Comparator.comparingInt(Solution::size));
        Map<Integer, Integer> smallest = new HashMap<>();
        int next = 0;
        for (int query : ascending) {
            while (next < intervals.length && intervals[next][0] <= query) {
                started.add(intervals[next++]);
            }
            while (!started.isEmpty() && started.peek()[1] < query) {
                started.poll();
            }
            smallest.put(query, started.isEmpty() ? -1 : size(started.peek()));
        }
        return Arrays.stream(queries).map(smallest::get).toArray();
    }

    private static int size(int[] interval) {
        return interval[1] - interval[0] + 1;
    }
}
