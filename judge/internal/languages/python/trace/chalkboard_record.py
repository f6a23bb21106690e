"""Records calls, returns, and the reads and writes of tables.

It states facts. Which of the tables is a memo is decided afterwards, from the
whole run; events.go describes each event.
"""

from __future__ import annotations

import array
import functools
import inspect
import json
import os
import reprlib
import sys
from collections.abc import Callable
from typing import Any

TABLES = (dict, list, bytearray, array.array)
PLAIN = (int, float, str, bytes, tuple, frozenset, type(None))
SLOTS_A_CALL = 4  # a call's last writes; its answer is among them


class Brief(reprlib.Repr):
    def repr_instance(self, x: Any, level: int) -> str:
        if hasattr(x, "val"):
            return f"node {self.repr1(x.val, level - 1)}"
        if all("__repr__" not in vars(kind) for kind in type(x).__mro__[:-1]):
            return type(x).__name__
        return super().repr_instance(x, level)


brief = Brief()
brief.maxlevel, brief.maxlist, brief.maxtuple, brief.maxstring = 3, 10, 10, 40


class Call:
    def __init__(self, index: int, args: list[Any]) -> None:
        self.index, self.args = index, args
        self.result: Any = None
        self.last_child: Call | None = None
        self.writes: dict[Any, tuple[int, int, Any]] = {}  # site, table and value
        self.readers: dict[Any, Any] = {}  # the frame that last used each slot


class Log:
    def __init__(self) -> None:
        self.events: list[dict[str, Any]] = []
        self.functions: list[dict[str, Any]] = []
        self.stack = [Call(-1, [])]
        self.calls = 0
        self.slots: dict[Any, int] = {}
        self.tables: dict[int, Any] = {}  # kept alive, so that no id comes twice
        self.row: tuple[Any, Any, tuple[Any, ...]] = (None, None, ())

    def open(self, marker: str, most: int) -> None:
        self.marker, self.most, self.out = marker, most, os.dup(1)

    def close(self, finished: bool) -> None:
        run = {"functions": self.functions, "events": self.events, "finished": finished}
        with open(self.out, "w") as out:
            out.write(self.marker + json.dumps(run, separators=(",", ":")) + "\n")

    def add(self, **event: Any) -> None:
        if len(self.events) == self.most:
            self.close(False)
            os._exit(0)
        self.events.append(event)

    def store(self, call: Call, slot: Any, **facts: Any) -> None:
        number = self.slots.setdefault(slot, len(self.slots))
        self.add(e="store", call=call.index, slot=number, **facts)


log = Log()


def traced(name: str) -> Callable[[Any], Any]:
    def decorate(function: Any) -> Any:
        signature = inspect.signature(function)
        shown = [p for p in signature.parameters if p not in ("self", "cls")]
        entry = {"name": name, "params": shown}
        if entry not in log.functions:
            log.functions.append(entry)
        number = log.functions.index(entry)

        @functools.wraps(function)
        def call(*args: Any, **named: Any) -> Any:
            given = bind(signature, args, named)
            if given is None:
                return function(*args, **named)  # fails in Python's own words
            enter(number, [given[p] for p in shown])
            try:
                result = function(*args, **named)
            except BaseException as error:
                log.stack.pop()
                log.add(e="raise", value=type(error).__name__)
                raise
            leave(result)
            return result

        vars(call)["chalkboard_traced"] = True
        return call

    return decorate


def bind(signature: inspect.Signature, args: tuple[Any, ...], named: dict[str, Any]) -> dict[str, Any] | None:
    if not named and len(args) == len(signature.parameters):
        return dict(zip(signature.parameters, args))  # many times quicker
    try:
        bound = signature.bind(*args, **named)
    except TypeError:
        return None
    bound.apply_defaults()
    return bound.arguments


def enter(function: int, args: list[Any]) -> None:
    ids = [0 if isinstance(arg, PLAIN) else id(arg) for arg in args]
    texts = ["{…}" if isinstance(arg, dict) else brief.repr(arg) for arg in args]
    log.add(e="call", function=function, args=texts, ids=ids)
    log.stack.append(Call(log.calls, args))
    log.calls += 1


def leave(result: Any) -> None:
    call = log.stack.pop()
    call.result, log.stack[-1].last_child = result, call
    log.add(e="return", value=brief.repr(result))
    if result is not None:
        for slot, (site, table, value) in call.writes.items():
            same = value is result or isinstance(value, PLAIN) and isinstance(result, PLAIN) and value == result
            log.store(call, slot, site=site, table=table, same=same)
    call.readers, call.last_child = {}, None


def cached(function: Any, cache: Callable[[Any], Any]) -> Any:
    """Apply one of functools' caches, with each answer stored beside its call."""

    def compute(*args: Any, **named: Any) -> tuple[Any, Call | None]:
        return function(*args, **named), log.stack[-1].last_child

    lookup = cache(compute)

    @functools.wraps(function)
    def call(*args: Any, **named: Any) -> Any:
        first_new = log.calls
        result, origin = lookup(*args, **named)
        if origin is not None and origin.index >= first_new:
            log.store(origin, origin.index, same=True, by_caller=True)
        elif origin is not None:
            log.add(e="load", slot=log.slots[origin.index])
        return result

    for name in ("cache_clear", "cache_info", "cache_parameters"):
        vars(call)[name] = getattr(lookup, name, None)
    return call


def spells(key: tuple[Any, ...], args: list[Any]) -> bool:
    """Tell whether a key is made of these arguments, in their order."""
    rest = (arg for arg in args if isinstance(arg, PLAIN))
    parts = [p for part in key for p in (part if isinstance(part, tuple) else [part])]
    return all(isinstance(part, PLAIN) and part in rest for part in parts)


class Watched:
    """Stands for a table during one subscript, get or setdefault."""

    def __init__(self, table: Any, site: int) -> None:
        self.table, self.site, self.frame = table, site, sys._getframe(2)
        # In memo[i][j] the row was read just before, and i is part of the key.
        row, root, path = log.row
        self.root, self.path = (root, path) if row is table else (table, ())

    def slot(self, key: Any) -> Any:
        if isinstance(key, slice):
            return None
        if not isinstance(self.table, dict) and isinstance(key, int) and key < 0:
            key += len(self.table)
        return id(self.table), key

    def read(self, key: Any, value: Any) -> Any:
        if isinstance(value, TABLES):
            log.row = (value, self.root, (*self.path, key))
        slot, readers = self.slot(key), log.stack[-1].readers
        if slot in log.slots and readers.get(slot) is not self.frame:
            readers[slot] = self.frame
            log.add(e="load", slot=log.slots[slot])
        return value

    def __getitem__(self, key: Any) -> Any:
        return self.read(key, self.table[key])

    def __delitem__(self, key: Any) -> None:
        del self.table[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.table[key] = value
        slot, call, path = self.slot(key), log.stack[-1], (*self.path, key)
        if slot is None:
            return
        log.tables[id(self.table)], call.readers[slot] = self.table, self.frame
        child = call.last_child
        returned = child is not None and value is not None and child.result is value
        if child and returned and spells(path, child.args) and not spells(path, call.args):
            facts = {"site": self.site, "table": id(self.root)}
            log.store(child, slot, same=True, by_caller=True, **facts)
            call.last_child = None
        else:
            call.writes.pop(slot, None)
            call.writes[slot] = (self.site, id(self.root), value)
            if len(call.writes) > SLOTS_A_CALL:
                del call.writes[next(iter(call.writes))]

    def get(self, key: Any, *default: Any) -> Any:
        value = self.table.get(key, *default)
        return self.read(key, value) if key in self.table else value

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key not in self.table:
            self[key] = default
        return self[key]


def watch(table: Any, site: int) -> Any:
    kind = type(table)
    # A subclass of the solution's own may give these methods another meaning.
    standard = kind.__module__ in ("builtins", "collections", "array")
    return Watched(table, site) if standard and isinstance(table, TABLES) else table
