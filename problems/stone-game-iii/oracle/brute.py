class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        def scores(line: list[int]) -> tuple[int, int]:
            """The final scores of the player to move and of the other."""
            if not line:
                return 0, 0
            endings = []
            for count in range(1, min(3, len(line)) + 1):
                other, mover = scores(line[count:])
                endings.append((mover + sum(line[:count]), other))
            return max(endings)

        alice, bob = scores(stoneValue)
        if alice == bob:
            return "Tie"
        return "Alice" if alice > bob else "Bob"
