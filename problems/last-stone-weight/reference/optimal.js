function lastStoneWeight(stones) {
  const pile = new PriorityQueue((a, b) => b - a);
  for (const weight of stones) {
    pile.enqueue(weight);
  }
  while (pile.size() > 1) {
    const heaviest = pile.dequeue();
    const second = pile.dequeue();
    // A stone of weight 0 changes nothing, so it may go back too.
    pile.enqueue(heaviest - second);
  }
  return pile.front();
}
