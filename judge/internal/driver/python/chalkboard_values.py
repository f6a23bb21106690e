"""Turns JSON into a solution's arguments, and its results back into JSON.

A type is a code: "[" or "<" for each array, then a letter for what it holds.
"""

from __future__ import annotations

import _json  # the json module takes longer to import than most cases to run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_NODES = 1_000_000
NOUNS = {
    "i": "an integer",
    "l": "an integer",
    "d": "a number",
    "b": "a boolean",
    "c": "one character",
    "s": "a string",
    "L": "a ListNode",
    "T": "a TreeNode",
    "[": "a list",
    "<": "a list",
}


class Unprintable(Exception):
    """A result that is no answer. The message is the sentence for the report."""


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r})"


class Syntax:
    """The settings that the scanner of _json reads."""

    strict = False
    object_hook = object_pairs_hook = None
    parse_int = int
    parse_float = parse_constant = float


def parse(data: bytes) -> list[Any]:
    """Return the JSON value of each line."""
    settings: Any = Syntax
    scan = _json.make_scanner(settings)
    return [scan(line.decode(), 0)[0] for line in data.splitlines() if line]


def build(code: str, data: Any, scope: dict[str, Any]) -> Any:
    """Return data as an argument, made of the node classes in scope."""
    if code[-1] not in "dLT":
        return data
    if code == "d":
        return float(data)
    if code == "L":
        head = None
        for val in reversed(data):
            node = scope["ListNode"](val)
            node.next = head
            head = node
        return head
    if code == "T":
        nodes = [None if val is None else scope["TreeNode"](val) for val in data]
        children = iter(nodes)
        root = next(children, None)
        for node in nodes:
            if node is not None:
                node.left = next(children, None)
                node.right = next(children, None)
        return root
    return [build(code[1:], item, scope) for item in data]


def close_cycle(head: Any, pos: int) -> None:
    nodes = []
    while head is not None:
        nodes.append(head)
        head = head.next
    if 0 <= pos < len(nodes):
        nodes[-1].next = nodes[pos]


def show(code: str, x: Any, verb: str) -> str:
    """Return x as JSON. The verb opens the sentence that says why it cannot be."""
    kind = code[0]
    if kind in "il":
        if isinstance(x, int) and not isinstance(x, bool):
            if x.bit_length() > 256:
                raise Unprintable(f"{verb} an integer of {x.bit_length()} bits.")
            return int.__repr__(x)
        if isinstance(x, float) and x.is_integer():
            return str(int(x))
    elif kind == "b":
        if isinstance(x, int):
            return "true" if x else "false"
    elif kind == "d":
        if isinstance(x, float) or (type(x) is int and x.bit_length() < 1024):
            return repr(float(x)).replace("nan", "NaN").replace("inf", "Infinity")
    elif kind in "cs":
        if isinstance(x, str) and (kind == "s" or len(x) == 1):
            return _json.encode_basestring_ascii(x)
    elif kind in "LT":
        if x is None or is_node(x, kind):
            return show_nodes(x, kind, verb)
    elif hasattr(x, "__iter__") and not isinstance(x, (str, bytes, dict)):
        inner, verb = code[1:], verb + " a list that holds"
        return "[" + ",".join([show(inner, item, verb) for item in x]) + "]"
    raise mismatch(kind, x, verb)


def is_node(x: Any, kind: str) -> bool:
    if kind == "L":
        return hasattr(x, "val") and hasattr(x, "next")
    return hasattr(x, "val") and hasattr(x, "left") and hasattr(x, "right")


def show_nodes(first: Any, kind: str, verb: str) -> str:
    noun = "linked list" if kind == "L" else "tree"
    holds = f"{verb} a {noun} that holds"
    queue, out, count = [first], [], 0
    for node in queue:
        if node is None:
            out.append("null")
            continue
        if not is_node(node, kind):
            raise mismatch(kind, node, holds)
        count += 1
        if count > MAX_NODES:
            raise Unprintable(f"{verb} a {noun} that has a cycle, or over a million nodes.")
        out.append(show("i", node.val, holds))
        queue += (node.next,) if kind == "L" else (node.left, node.right)
    while out and out[-1] == "null":
        out.pop()
    return "[" + ",".join(out) + "]"


def mismatch(kind: str, x: Any, verb: str) -> Unprintable:
    if x is None:
        found = "nothing (None)"
    elif isinstance(x, (str, float)) or (isinstance(x, int) and x.bit_length() < 99):
        found = f"the {type(x).__name__} {x!a:.40}"
    else:
        found = f"a value of type {type(x).__name__}"
    return Unprintable(f"{verb} {found} where {NOUNS[kind]} is expected.")
