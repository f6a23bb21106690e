class ListNode:
    val: int
    next: ListNode | None
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None: ...

class TreeNode:
    val: int
    left: TreeNode | None
    right: TreeNode | None
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None: ...
