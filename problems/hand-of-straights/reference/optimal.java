class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        Map<Integer, Integer> left = new HashMap<>();
        for (int card : hand) {
            left.merge(card, 1, Integer::sum);
        }
        Arrays.sort(hand);
        for (int lowest : hand) {
            if (left.get(lowest) == 0) {
                continue;
            }
            for (int card = lowest; card < lowest + groupSize; card++) {
                if (left.merge(card, -1, Integer::sum) < 0) {
                    return false;
                }
            }
        }
        return true;
    }
}
