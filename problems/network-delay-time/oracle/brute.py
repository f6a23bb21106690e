class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        heard = {k: 0}
        for _ in range(n):
            for u, v, w in times:
                if u in heard and (v not in heard or heard[u] + w < heard[v]):
                    heard[v] = heard[u] + w
        return max(heard.values()) if len(heard) == n else -1
