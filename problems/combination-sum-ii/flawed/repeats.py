class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = [[]] if target == 0 else []
        for i, x in enumerate(candidates):
            if x <= target:
                found += [[x, *rest] for rest in self.combinationSum2(candidates[i + 1:], target - x)]
        return found
