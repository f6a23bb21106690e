class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        def alice_wins(row: list[int], alice: int, bob: int) -> bool:
            if not row:
                return alice > bob
            moves = [(row[0], row[1:]), (row[-1], row[:-1])]
            if len(row) % 2 == 0:
                return any(alice_wins(rest, alice + pile, bob) for pile, rest in moves)
            return all(alice_wins(rest, alice, bob + pile) for pile, rest in moves)

        return alice_wins(piles, 0, 0)
