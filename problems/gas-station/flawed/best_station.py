class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        gains = [g - c for g, c in zip(gas, cost)]
        return gains.index(max(gains)) if sum(gains) >= 0 else -1
