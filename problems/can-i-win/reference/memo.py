from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        cards = range(maxChoosableInteger, 0, -1)

        @cache
        def can_win(used: int, need: int) -> bool:
            for card in cards:
                if used >> card & 1:
                    continue
                if card >= need or not can_win(used | 1 << card, need - card):
                    return True
            return False

        return sum(cards) >= desiredTotal and can_win(0, desiredTotal)
