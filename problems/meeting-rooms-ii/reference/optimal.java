class Solution {
    public int minMeetingRooms(int[][] intervals) {
        int[] starts = Arrays.stream(intervals).mapToInt(meeting -> meeting[0]).sorted().toArray();
        int[] ends = Arrays.stream(intervals).mapToInt(meeting -> meeting[1]).sorted().toArray();
        int reused = 0;
        for (int start : starts) {
            if (ends[reused] <= start) {
                reused++;
            }
        }
        return intervals.length - reused;
    }
}
