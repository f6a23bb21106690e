from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        fronts = [(node.val, node) for node in lists if node]
        heapify(fronts)
        spare = tail = ListNode()
        while fronts:
            tail.next = heappop(fronts)[1]
            tail = tail.next
            if tail.next:
                heappush(fronts, (tail.next.val, tail.next))
        return spare.next
