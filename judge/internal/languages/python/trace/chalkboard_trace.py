"""Runs a program with its recursive functions, caches and tables observed."""

from __future__ import annotations

import atexit
import builtins
import functools
import json
import os
import sys
from typing import Any

import chalkboard_record as record
import chalkboard_rewrite as rewrite


def observe_caches(solution: str) -> None:
    """Make functools' caches, which answer without a call, report each answer."""
    real = functools.lru_cache

    def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
        if callable(maxsize):
            return lru_cache()(maxsize)

        def decorate(function: Any) -> Any:
            if not hasattr(function, "chalkboard_traced"):
                code = getattr(function, "__code__", None)
                if code is None or code.co_filename != solution:
                    return real(maxsize, typed)(function)
                function = record.traced(function.__name__)(function)
            return record.cached(function, real(maxsize, typed))

        return decorate

    vars(functools).update(lru_cache=lru_cache, cache=lru_cache(None))


def main() -> None:
    here = os.path.dirname(__file__)
    with open(os.path.join(here, "chalkboard_trace.json")) as file:
        plan = json.load(file)
    solution, entry = (os.path.join(here, plan[key]) for key in ("solution", "entry"))
    record.log.open(plan["marker"], plan["events"])
    atexit.register(record.log.close, True)
    observe_caches(solution)

    # A driver compiles the solution itself, so the rewriting happens in compile.
    plain = builtins.compile

    def compiling(source: Any, path: Any, mode: str, *more: Any, **named: Any) -> Any:
        if path == solution:
            source = rewrite.observed(plain(source, path, mode, rewrite.ONLY_PARSE))
        if len(more) < 2:
            named["dont_inherit"] = True
        return plain(source, path, mode, *more, **named)

    vars(builtins).update(
        {
            "compile": compiling,
            rewrite.TRACED: record.traced,
            rewrite.WATCH: record.watch,
        }
    )
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = sys.argv[0] = entry
    with open(entry, "rb") as source:
        code = compiling(source.read(), entry, "exec")
    exec(code, vars(module))  # noqa: S102 - running the solution is the job


if __name__ == "__main__":
    main()
