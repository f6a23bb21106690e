from itertools import combinations


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        if desiredTotal == 0:
            return True
        cards = range(1, maxChoosableInteger + 1)
        # For the player to move: 1 is a win, -1 a loss, and 0 means nobody wins.
        value: dict[frozenset[int], int] = {}
        for count in range(len(cards), -1, -1):
            for pile in map(frozenset, combinations(cards, count)):
                if sum(pile) >= desiredTotal:
                    value[pile] = -1
                else:
                    replies = (-value[pile | {c}] for c in cards if c not in pile)
                    value[pile] = max(replies, default=0)
        return value[frozenset()] == 1
