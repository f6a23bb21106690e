from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        return f"{root.val} {self.serialize(root.left)}{self.serialize(root.right)}" if root else ""

    def deserialize(self, data: str) -> TreeNode | None:
        def build(values: list[int]) -> TreeNode | None:
            if not values:
                return None
            first, *rest = values
            return TreeNode(first, build([v for v in rest if v < first]), build([v for v in rest if v >= first]))

        return build([int(item) for item in data.split()])
