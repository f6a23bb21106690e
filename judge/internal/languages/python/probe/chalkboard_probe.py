"""Runs a Python solution and reports what it cost. probe/report.go describes the report.

It imports only modules written in C, which load at once.
"""

from __future__ import annotations

import _tracemalloc
import atexit
import builtins
import os
import sys
import time
from itertools import chain, repeat

import chalkboard_charges
import chalkboard_rewrite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType

LIMIT = int(os.environ["CHALKBOARD_STEPS"])
WEIGHS = os.environ["CHALKBOARD_FOR"] == "growth"
BATCH = 4096
FRAME_BYTES = 96
# Tracing slows each allocation, and more so the deeper the stack is.
TRACED_STEPS = 150_000
TRACED_DEPTH = 400
MODULES = "ast bisect collections functools heapq json math random re string typing"


class Meter:
    def __init__(self) -> None:
        self.issued = 0
        self.batch = repeat(True, 0)
        self.ticks = chain.from_iterable(self.batches())
        self.charges = chalkboard_charges.Charges(self.ticks)
        self.depth = self.deepest = self.before = self.started = 0

    def batches(self) -> Iterator[Iterator[bool]]:
        while self.issued < LIMIT:
            if self.issued > TRACED_STEPS:
                _tracemalloc.stop()
            self.issued += BATCH
            self.batch = repeat(True, BATCH)
            yield self.batch
        os.write(2, b"\nchalkboard-probe over\n")
        os._exit(0)

    def steps(self) -> int:
        return self.issued - self.batch.__length_hint__()

    def enter(self) -> None:
        next(self.ticks)
        self.depth += 1
        if self.depth > self.deepest:
            self.deepest = self.depth
            if self.depth > TRACED_DEPTH:
                _tracemalloc.stop()

    def leave(self) -> None:
        self.depth -= 1

    def begin(self) -> None:
        self.before = self.steps()
        self.charges.total = self.charges.moved = self.deepest = 0
        if LIMIT and WEIGHS:
            _tracemalloc.start()
        self.started = time.thread_time_ns()

    def end(self) -> None:
        spent, peak = time.thread_time_ns() - self.started, -1
        if _tracemalloc.is_tracing():
            peak = _tracemalloc.get_traced_memory()[1] + FRAME_BYTES * self.deepest
            _tracemalloc.stop()
        figures = self.steps() - self.before, self.charges.total, spent, peak, self.charges.moved
        os.write(2, b"\nchalkboard-probe %d %d %d %d %d\n" % figures)


def compile_file(path: str, flags: int = 0) -> CodeType:
    with open(path, "rb") as file:
        source = file.read()
    tree = chalkboard_rewrite.counted(source, path) if LIMIT else source
    code: CodeType = compile(tree, path, "exec", flags, dont_inherit=True)
    return code


def run(name: str, whole: bool) -> None:
    """Runs the file that is the program's entry, as __main__."""
    meter = Meter()
    vars(builtins).update(
        cb_compile=compile_file,
        cb_begin=meter.begin,
        cb_end=meter.end,
        # Following the depth costs more than the call that it follows.
        cb_enter=meter.enter if WEIGHS else meter.ticks.__next__,
        cb_leave=meter.leave if WEIGHS else int,
        cb_tick=meter.ticks.__next__,
        cb_call=meter.charges.call,
        cb_made=meter.charges.made,
        cb_shifted=meter.charges.shifted,
        cb_searched=meter.charges.searched,
    )
    if not whole:
        __import__(name.rpartition(".")[0])
        return
    path = os.path.join(os.path.dirname(__file__), name)
    code = compile_file(path)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = path
    # Importing is no part of the solution's cost.
    for module in set(code.co_names) & set(MODULES.split()):
        __import__(module)
    atexit.register(meter.end)
    meter.begin()
    exec(code, vars(main))  # noqa: S102 - running the solution is the job


run(os.environ["CHALKBOARD_ENTRY"], os.environ["CHALKBOARD_AS"] == "program")
