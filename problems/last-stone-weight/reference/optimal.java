class Solution {
    public int lastStoneWeight(int[] stones) {
        PriorityQueue<Integer> pile = new PriorityQueue<>(Comparator.reverseOrder());
        for (int weight : stones) {
            pile.add(weight);
        }
        while (pile.size() > 1) {
            int heaviest = pile.poll();
            int second = pile.poll();
            // A stone of weight 0 changes nothing, so it may go back too.
            pile.add(heaviest - second);
        }
        return pile.peek();
    }
}
