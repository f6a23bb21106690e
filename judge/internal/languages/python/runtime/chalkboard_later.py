"""What Pythons after 3.8 added to the standard modules, for those that lack it."""

from __future__ import annotations

import functools
import heapq
import itertools
import math
import operator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

Self = object  # only annotations use it
private: Any = heapq
heapify_max, heappop_max, heapreplace_max = private._heapify_max, private._heappop_max, private._heapreplace_max


def heappush_max(heap: list[Any], item: Any) -> None:
    at = len(heap)
    heap.append(item)
    while at and heap[(at - 1) // 2] < item:
        heap[at], at = heap[(at - 1) // 2], (at - 1) // 2
    heap[at] = item


def heappushpop_max(heap: list[Any], item: Any) -> Any:
    return heapreplace_max(heap, item) if heap and item < heap[0] else item


def cache(function: Any) -> Any:
    return functools.lru_cache(maxsize=None)(function)


def pairwise(items: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
    behind, ahead = itertools.tee(items)
    return zip(behind, itertools.islice(ahead, 1, None))


def batched(items: Iterable[Any], n: int) -> Iterator[tuple[Any, ...]]:
    rest = iter(items)
    return iter(lambda: tuple(itertools.islice(rest, n)), ())


def cbrt(x: float) -> float:
    root: float = math.copysign(abs(x) ** (1 / 3), x)
    return float(round(root)) if math.isfinite(x) and round(root) ** 3 == x else root


def exp2(x: float) -> float:
    return math.pow(2, x)


def lcm(*numbers: int) -> int:
    return functools.reduce(lambda a, b: a and b and abs(a * b) // math.gcd(a, b), numbers, 1)


def sumprod(a: Iterable[Any], b: Iterable[Any]) -> Any:
    return sum(map(operator.mul, a, b))


class Keyed:
    """A sequence as its key sees it."""

    def __init__(self, items: Any, key: Any) -> None:
        self.items, self.key = items, key

    def __getitem__(self, at: int) -> Any:
        return self.key(self.items[at])


def searching(name: str) -> Any:
    plain = getattr(__import__("_bisect"), name)

    def search(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> Any:
        return plain(Keyed(a, key) if key else a, x, lo, len(a) if hi is None else hi)

    return search


def inserting(search: Any) -> Any:
    def insert(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
        a.insert(search(a, key(x) if key else x, lo, hi, key=key), x)

    return insert


bisect_left = searching("bisect_left")
bisect = bisect_right = searching("bisect_right")
insort_left = inserting(bisect_left)
insort = insort_right = inserting(bisect_right)
