"""Runs a program as `python PROGRAM` would, with no limit on recursion but memory.

Python is started without the site module, which is slow and runs whatever the
installation's .pth files say. This does the parts of its work that programs use.
"""

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType


def leave(code: "str | int | None" = None) -> None:
    raise SystemExit(code)


def prepare(path: str, *args: str) -> "tuple[dict[str, object], CodeType]":
    """Returns the globals of a new __main__ module, and the code to run in them."""
    environ = sys.modules["posix"].environ
    packages = environ.get(b"JUDGE_PACKAGES", b"").decode()
    sys.path[0] = path.rpartition("/")[0]
    sys.path += [p for p in packages.split(":") if p and p not in sys.path]
    sys.argv = [path, *args]
    sys.setrecursionlimit(1_000_000_000)
    vars(builtins).update(exit=leave, quit=leave)
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader(
        "__main__", path
    )
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=path, __loader__=loader, __builtins__=builtins)
    return vars(main), loader.get_code("__main__")


if __name__ == "__main__":
    names, program = prepare(*sys.argv[1:])
    exec(program, names)  # noqa: S102 - running the program is the job
