class Solution:
    def reorderList(self, head: ListNode) -> None:
        nodes = [head]
        while after := nodes[-1].next:
            nodes.append(after)
        tail = ListNode()
        while nodes:
            tail.next = nodes.pop(0)
            tail = tail.next
            nodes.reverse()
        tail.next = None
