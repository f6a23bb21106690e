class Solution {
    public int carFleet(int target, int[] position, int[] speed) {
        Integer[] frontFirst = new Integer[position.length];
        Arrays.setAll(frontFirst, i -> i);
        Arrays.sort(frontFirst, (a, b) -> position[b] - position[a]);
        int fleets = 0;
        double lastArrival = 0;
        for (int car : frontFirst) {
            double arrival = (double) (target - position[car]) / speed[car];
            if (arrival > lastArrival) {
                fleets++;
                lastArrival = arrival;
            }
        }
        return fleets;
    }
}
