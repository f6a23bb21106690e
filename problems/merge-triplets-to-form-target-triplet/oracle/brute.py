from itertools import combinations_with_replacement


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        return any(
            [max(column) for column in zip(*chosen)] == target for chosen in combinations_with_replacement(triplets, 3)
        )
