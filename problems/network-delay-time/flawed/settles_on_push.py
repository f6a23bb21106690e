from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        heard, heap = {k: 0}, [(0, k)]
        while heap:
            now, sender = heappop(heap)
            for u, v, w in times:
                if u == sender and v not in heard:
                    heard[v] = now + w
                    heappush(heap, (now + w, v))
        return max(heard.values()) if len(heard) == n else -1
