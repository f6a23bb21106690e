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

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._items})"

    def _find(self, value: Any) -> int:
        for i in range(self.bisect_left(value), self.bisect_right(value)):
            if self._items[i] == value:
                return i
        return -1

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

    def irange(
        self,
        minimum: Any = None,
        maximum: Any = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Any:
        sides = self.bisect_right, self.bisect_left
        start = 0 if minimum is None else sides[inclusive[0]](minimum)
        end = len(self) if maximum is None else sides[not inclusive[1]](maximum)
        return map(self._items.__getitem__, range(start, end)[:: -1 if reverse else 1])

    bisect = bisect_right


class SortedSet(SortedList, MutableSet):  # type: ignore[type-arg]
    def add(self, value: Any) -> None:
        if value not in self:
            super().add(value)

    def update(self, iterable: Any) -> None:
        super().update(set(iterable).difference(self._items))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (set, SortedSet)) and set(self) == set(other)


class SortedDict(MutableMapping):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **named: Any) -> None:
        key = args[0] if args and callable(args[0]) else None
        self._values = dict(*args[key is not None :], **named)
        self._order = order = SortedList(self._values, key)
        self.bisect_left, self.bisect_right = order.bisect_left, order.bisect_right
        self.bisect, self.index, self.irange = order.bisect, order.index, order.irange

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
