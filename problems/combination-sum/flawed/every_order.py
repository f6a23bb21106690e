class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        if target == 0:
            return [[]]
        return [[c, *rest] for c in candidates if c <= target for rest in self.combinationSum(candidates, target - c)]
