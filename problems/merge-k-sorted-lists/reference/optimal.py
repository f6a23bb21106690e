from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        # The list's index breaks ties, since nodes cannot be compared.
        fronts = [(node.val, i, node) for i, node in enumerate(lists) if node]
        heapify(fronts)
        spare = tail = ListNode()
        while fronts:
            _, i, node = heappop(fronts)
            tail.next = node
            tail = node
            if node.next:
                heappush(fronts, (node.next.val, i, node.next))
        return spare.next
