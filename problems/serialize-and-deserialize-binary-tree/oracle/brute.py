from __future__ import annotations

import json


class Codec:
    # Each value is filed under the turns that lead to it.
    def serialize(self, root: TreeNode | None) -> str:
        def paths(node: TreeNode | None, path: str) -> dict[str, int]:
            if node is None:
                return {}
            return {path: node.val, **paths(node.left, path + "L"), **paths(node.right, path + "R")}

        return json.dumps(paths(root, ""))

    def deserialize(self, data: str) -> TreeNode | None:
        nodes = {path: TreeNode(value) for path, value in json.loads(data).items()}
        for path, node in nodes.items():
            node.left = nodes.get(path + "L")
            node.right = nodes.get(path + "R")
        return nodes.get("")
