class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        found: set[tuple[int, ...]] = {()}
        for x in sorted(candidates):
            found |= {(*chosen, x) for chosen in found if sum(chosen) + x <= target}
        return [list(chosen) for chosen in found if sum(chosen) == target]
