from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for first in hand:
            if left[first] > 0:
                left.subtract(range(first, first + groupSize))
        return not any(left.values())
