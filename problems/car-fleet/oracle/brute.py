from fractions import Fraction


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        alone = {start: Fraction(target - start, pace) for start, pace in zip(position, speed)}
        return len({max(alone[other] for other in position if other >= start) for start in position})
