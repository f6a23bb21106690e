class Solution {
    public int jobScheduling(int[] startTime, int[] endTime, int[] profit) {
        Integer[] order = new Integer[profit.length];
        Arrays.setAll(order, i -> i);
        Arrays.sort(order, Comparator.comparingInt(i -> endTime[i]));
        // The most that can be earned by each end time.
        TreeMap<Integer, Integer> earnedBy = new TreeMap<>();
        earnedBy.put(0, 0);
        int best = 0;
        for (int i : order) {
            best = Math.max(best, earnedBy.floorEntry(startTime[i]).getValue() + profit[i]);
            earnedBy.put(endTime[i], best);
        }
        return best;
    }
}
