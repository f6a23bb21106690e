class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        if target == 0:
            return [[]]
        found = []
        for i, c in enumerate(candidates):
            if c > target:
                break
            found += [[c, *rest] for rest in self.combinationSum(candidates[i:], target - c)]
        return found
