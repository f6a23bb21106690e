from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        delay = [[0] * (n + 1) for _ in range(n + 1)]
        for u, v, w in times:
            delay[u][v] = w
        heard: dict[int, int] = {}
        heap = [(0, k)]
        while heap:
            now, u = heappop(heap)
            if u not in heard:
                heard[u] = now
                for v, w in enumerate(delay[u]):
                    if w:
                        heappush(heap, (now + w, v))
        return max(heard.values()) if len(heard) == n else -1
