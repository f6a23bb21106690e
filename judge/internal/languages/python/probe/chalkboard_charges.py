"""Charges for the work inside Python's built-ins, at their textbook cost."""

from __future__ import annotations

from itertools import compress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# What a call costs, by the name of the function or method.
KINDS = {
    name: kind
    for kind, names in {
        "reads": "sum min max set frozenset dict Counter update heapify prod fromkeys reduce deepcopy",
        "copies": "list tuple deque join extend extendleft bytearray",
        "stops early": "any all",
        "walks itself": "copy count reverse remove split replace lower upper translate "
        "encode decode union intersection difference isalnum isalpha isdigit",
        "finds": "index find",
        "shifts": "pop insert",
        "sorts": "sorted sort most_common",
        "selects": "nlargest nsmallest",
        "halves": "heappush heappop heapreplace heappushpop bisect bisect_left bisect_right",
        "inserts": "insort insort_left insort_right",
    }.items()
    for name in names.split()
}
COPIED = {list, tuple, str, bytes, bytearray, set, frozenset, dict}


def size(x: Any) -> int:
    """The length of a standard container. A solution's own __len__ is not called."""
    standard = type(x).__module__ in ("builtins", "collections")
    return len(x) if standard and hasattr(type(x), "__len__") else 0


class Charges:
    def __init__(self, ticks: Iterator[bool]) -> None:
        self.ticks = ticks
        self.total = 0
        self.moved = 0  # items that are copied or compared in bulk

    def made(self, x: Any) -> Any:
        """x came from a slice or an operator, or is about to be unpacked."""
        if type(x) in COPIED:
            self.moved += len(x)
        return x

    def shifted(self, x: Any) -> Any:
        """x is about to lose its first element."""
        return self.made(x) if type(x) is list else x

    def searched(self, x: Any) -> Any:
        """x stands on the right of `in`."""
        kind = type(x)
        if kind is list or kind is tuple or kind.__name__ in ("deque", "dict_values"):
            return compress(x, self.ticks)
        if kind is str:
            self.moved += len(x)
        return x

    def call(self, kind: str, function: Any, /, *args: Any, **named: Any) -> Any:
        home = getattr(function, "__module__", None)
        if home in ("solution", "__main__"):
            return function(*args, **named)  # it counts its own steps
        owner = getattr(function, "__self__", None)
        if kind == "shifts":
            if type(owner) is list and args and isinstance(args[0], int):
                self.moved += -args[0] if args[0] < 0 else max(len(owner) - args[0], 0)
            return function(*args, **named)
        if kind == "halves":
            self.total += size(args[0]).bit_length() if args else 0
            return function(*args, **named)
        if kind in ("reads", "copies", "stops early") and args:
            lazy = hasattr(args[0], "__next__")
            if lazy or kind == "stops early":
                args = (compress(args[0], self.ticks), *args[1:])
        result = function(*args, **named)
        if kind in ("copies", "inserts") or type(owner) is str or getattr(function, "__name__", "") == "copy":
            self.moved += cost(kind, owner, args, result)
        else:
            self.total += cost(kind, owner, args, result)
        return result


def cost(kind: str, owner: Any, args: tuple[Any, ...], result: Any) -> int:
    if kind in ("reads", "copies", "inserts"):
        return max(map(size, args), default=0)
    if kind == "sorts":
        n = size(owner) or size(result)
        return n * n.bit_length()
    if kind == "selects":
        return max(map(size, args), default=0) * size(result).bit_length()
    if kind == "finds" and isinstance(result, int) and type(owner) is not range:
        start = args[1] if len(args) > 1 else 0
        return max((result if result >= 0 else size(owner)) - max(start, 0), 0)
    if kind == "walks itself":
        hashed = isinstance(owner, (set, frozenset, dict))
        return size(result) if hashed else size(owner) or size(result)
    return 0
