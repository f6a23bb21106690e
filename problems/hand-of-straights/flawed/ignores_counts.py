from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for lowest in sorted(hand):
            if left[lowest] > 0:
                for card in range(lowest, lowest + groupSize):
                    if card not in left:
                        return False
                    left[card] -= 1
        return len(hand) % groupSize == 0
