class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        hand.sort()
        return all(
            hand[i : i + groupSize] == list(range(hand[i], hand[i] + groupSize)) for i in range(0, len(hand), groupSize)
        )
