class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        if not hand:
            return True
        # Try every straight that could hold the first card.
        for start in range(hand[0] - groupSize + 1, hand[0] + 1):
            straight = range(start, start + groupSize)
            if all(card in hand for card in straight):
                rest = hand[:]
                for card in straight:
                    rest.remove(card)
                if self.isNStraightHand(rest, groupSize):
                    return True
        return False
