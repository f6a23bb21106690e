class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        cards = frozenset(range(1, maxChoosableInteger + 1))
        memo: dict[int, bool] = {}

        def can_win(free: frozenset[int], need: int) -> bool:
            if need not in memo:
                memo[need] = any(
                    card >= need or not can_win(free - {card}, need - card)
                    for card in sorted(free)
                )
            return memo[need]

        return sum(cards) >= desiredTotal and can_win(cards, desiredTotal)
