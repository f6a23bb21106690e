function isNStraightHand(hand, groupSize) {
  const left = new Map();
  for (const card of hand) {
    left.set(card, (left.get(card) ?? 0) + 1);
  }
  hand.sort((a, b) => a - b);
  for (const lowest of hand) {
    if (left.get(lowest) === 0) {
      continue;
    }
    for (let card = lowest; card < lowest + groupSize; card++) {
      if (!left.get(card)) {
        return false;
      }
      left.set(card, left.get(card) - 1);
    }
  }
  return true;
}
