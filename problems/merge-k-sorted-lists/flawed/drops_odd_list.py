from __future__ import annotations


def merge(a: ListNode | None, b: ListNode | None) -> ListNode | None:
    if a is None or b is None:
        return a or b
    if b.val < a.val:
        a, b = b, a
    a.next = merge(a.next, b)
    return a


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        while len(lists) > 1:
            lists = [merge(a, b) for a, b in zip(lists[::2], lists[1::2])]
        return lists[0] if lists else None
