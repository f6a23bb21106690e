class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()

        def ways(start: int, left: int) -> list[list[int]]:
            found: list[list[int]] = [[]] if left == 0 else []
            for i in range(start, len(candidates)):
                if candidates[i] <= left and (i == 0 or candidates[i] != candidates[i - 1]):
                    found += [[candidates[i], *rest] for rest in ways(i + 1, left - candidates[i])]
            return found

        return ways(0, target)
