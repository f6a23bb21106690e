"""Stands in for sortedcontainers where it is not installed.

Items lie in one list, so a change moves memory in linear time. That is quick
enough for the hundred thousand items of an interview problem.
"""

from __future__ import annotations

import bisect
from collections.abc import MutableMapping, MutableSet, Sequence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def lacking(name: str) -> Any:
    raise AttributeError(f"no {name!r} in the judge's stand-in; if sortedcontainers has it, pip install sortedcontainers")


__getattr__ = lacking


class SortedList(Sequence):  # type: ignore[type-arg]
    def __init__(self, iterable: Any = None, key: Any = None) -> None:
        self.key = key
        self._items: list[Any] = []
        self._keys: list[Any] = [] if key else self._items
        self.update(iterable or ())

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return iter(self._items)

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

    def __delitem__(self, index: Any) -> None:
        del self._items[index]
        if self.key:
            del self._keys[index]

    def __contains__(self, value: Any) -> bool:
        return self._find(value) >= 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._items == list(other)

    def __lt__(self, other: Any) -> bool:
        return self._items < list(other)

    def __gt__(self, other: Any) -> bool:
        return self._items > list(other)

    def __reversed__(self) -> Any:
        return reversed(self._items)

    def __add__(self, other: Any) -> Any:
        return type(self)([*self, *other], self.key)

    def __iadd__(self, other: Any) -> Any:
        self.update(other)
        return self

    def __getattr__(self, name: str) -> Any:
        return lacking(name)

    def copy(self) -> Any:
        return self + []

    __copy__ = copy

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._items})"

    def _find(self, value: Any) -> int:
        for i in range(self.bisect_left(value), self.bisect_right(value)):
            if self._items[i] == value:
                return i
        return -1

    def bisect_key_left(self, key: Any) -> int:
        return bisect.bisect_left(self._keys, key)

    def bisect_key_right(self, key: Any) -> int:
        return bisect.bisect_right(self._keys, key)

    def bisect_left(self, value: Any) -> int:
        return bisect.bisect_left(self._keys, self.key(value) if self.key else value)

    def bisect_right(self, value: Any) -> int:
        return bisect.bisect_right(self._keys, self.key(value) if self.key else value)

    def add(self, value: Any) -> None:
        i = self.bisect_right(value)
        self._items.insert(i, value)
        if self.key:
            self._keys.insert(i, self.key(value))

    def update(self, iterable: Any) -> None:
        self._items += iterable
        self._items.sort(key=self.key)
        if self.key:
            self._keys = [self.key(item) for item in self._items]

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        if start or stop is not None:
            return self._items.index(value, start, len(self) if stop is None else stop)
        i = self._find(value)
        if i < 0:
            raise ValueError(f"{value!r} is not in the list")
        return i

    def count(self, value: Any) -> int:
        start, end = self.bisect_left(value), self.bisect_right(value)
        return self._items[start:end].count(value) if self.key else end - start

    def remove(self, value: Any) -> None:
        del self[self.index(value)]

    def discard(self, value: Any) -> None:
        i = self._find(value)
        if i >= 0:
            del self[i]

    def pop(self, index: int = -1) -> Any:
        value = self._items[index]
        del self[index]
        return value

    def clear(self) -> None:
        del self[:]

    def islice(self, start: int | None = None, stop: int | None = None, reverse: bool = False) -> Any:
        return map(self._items.__getitem__, range(len(self))[start:stop][:: -1 if reverse else 1])

    def irange_key(
        self, min_key: Any = None, max_key: Any = None, inclusive: Any = (True, True), reverse: bool = False
    ) -> Any:
        sides = self.bisect_key_right, self.bisect_key_left
        start = 0 if min_key is None else sides[inclusive[0]](min_key)
        return self.islice(start, None if max_key is None else sides[not inclusive[1]](max_key), reverse)

    def irange(
        self, minimum: Any = None, maximum: Any = None, inclusive: Any = (True, True), reverse: bool = False
    ) -> Any:
        low, high = (self.key(end) if self.key and end is not None else end for end in (minimum, maximum))
        return self.irange_key(low, high, inclusive, reverse)

    bisect = bisect_right
    bisect_key = bisect_key_right


SortedKeyList = SortedListWithKey = SortedList


def combining(name: str, in_place: bool = False) -> Any:
    """Return the method of SortedSet that does what set's does."""

    def method(self: SortedSet, *others: Any) -> SortedSet:
        items = getattr(set(self), name)(*others)
        if not in_place:
            return SortedSet(items, self.key)
        self.clear()
        self.update(items)
        return self

    return method


class SortedSet(SortedList, MutableSet):  # type: ignore[type-arg]
    def add(self, value: Any) -> None:
        if value not in self:
            super().add(value)

    def update(self, *iterables: Any) -> None:
        super().update(set().union(*iterables).difference(self._items))

    def remove(self, value: Any) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (set, SortedSet)) and set(self) == set(other)

    def __lt__(self, other: Any) -> bool:
        return set(self) < set(other)

    def __gt__(self, other: Any) -> bool:
        return set(self) > set(other)

    def issubset(self, other: Any) -> bool:
        return set(self).issubset(other)

    def issuperset(self, other: Any) -> bool:
        return set(self).issuperset(other)

    union, intersection, difference = combining("union"), combining("intersection"), combining("difference")
    symmetric_difference = combining("symmetric_difference")
    intersection_update, difference_update = combining("intersection", True), combining("difference", True)
    symmetric_difference_update = combining("symmetric_difference", True)


class SortedDict(MutableMapping):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **named: Any) -> None:
        key = args[0] if args and callable(args[0]) else None
        self._values = dict(*args[key is not None :], **named)
        self._order = SortedList(self._values, key)

    def __getattr__(self, name: str) -> Any:
        searches = name.startswith(("bisect", "irange")) or name in ("index", "islice", "key")
        return getattr(self._order, name) if searches else lacking(name)

    def __contains__(self, key: object) -> bool:
        return key in self._values

    def __repr__(self) -> str:
        return f"SortedDict({dict(self)})"

    def copy(self) -> SortedDict:
        return SortedDict(self._order.key, self._values) if self._order.key else SortedDict(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Any:
        return iter(self._order)

    def __reversed__(self) -> Any:
        return reversed(self._order)

    def __getitem__(self, key: Any) -> Any:
        return self._values[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        if key not in self._values:
            self._order.add(key)
        self._values[key] = value

    def __delitem__(self, key: Any) -> None:
        del self._values[key]
        self._order.remove(key)

    def keys(self) -> Any:
        return self._order

    def values(self) -> Any:
        return View(self._order, self._values.__getitem__)

    def items(self) -> Any:
        return View(self._order, lambda key: (key, self._values[key]))

    def peekitem(self, index: int = -1) -> Any:
        return self.items()[index]

    def popitem(self, index: int = -1) -> Any:
        key = self._order.pop(index)
        return key, self._values.pop(key)


class View(Sequence):  # type: ignore[type-arg]
    """The values or items of a SortedDict, by position."""

    def __init__(self, keys: SortedList, entry: Any) -> None:
        self._keys, self._entry = keys, entry

    def __len__(self) -> int:
        return len(self._keys)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self._entry(key) for key in self._keys[index]]
        return self._entry(self._keys[index])
