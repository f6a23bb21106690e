class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        n = len(gas)
        for start in range(n):
            tank = 0
            for i in range(start - n, start):
                tank += gas[i] - cost[i]
                if tank < 0:
                    break
            else:
                return start
        return -1
