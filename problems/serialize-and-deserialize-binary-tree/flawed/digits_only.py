from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        return f"{root.val} {self.serialize(root.left)} {self.serialize(root.right)}" if root else "#"

    def deserialize(self, data: str) -> TreeNode | None:
        items = iter(data.split())

        def read() -> TreeNode | None:
            item = next(items)
            return TreeNode(int(item), read(), read()) if item.isdigit() else None

        return read()
