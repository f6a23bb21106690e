from itertools import accumulate


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        gains = [g - c for g, c in zip(gas, cost)]
        starts = [i for i in range(len(gas)) if min(accumulate(gains[i:] + gains[:i])) >= 0]
        assert len(starts) <= 1
        return starts[0] if starts else -1
