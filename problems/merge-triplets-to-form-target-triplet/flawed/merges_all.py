class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        return [max(column) for column in zip(*triplets)] == target
