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


def refuse_breakpoint(*_: object, **__: object) -> None:
    """pdb would take the case's input for its commands. No `except Exception` may hide this."""
    raise type("Breakpoint", (BaseException,), {})("a judged run cannot stop at breakpoint(); `judge debug` can")


def lift_c_limit() -> None:
    """Python 3.12 and 3.13 allow few calls that pass through C, as @cache and min() do.

    Nothing sets that limit, but in both series it is the field of the thread's
    state after the one that setrecursionlimit has just set.
    """
    if sys.version_info[:2] not in ((3, 12), (3, 13)):
        return
    try:
        c = __import__("_ctypes")  # ctypes itself takes longer to import than most cases to run
    except ImportError:
        return
    del sys.modules["_ctypes"]  # a program that uses it is still seen to import it
    integer, address = (type("Value", (c._SimpleCData,), {"_type_": code}) for code in "iP")
    getter = type("Getter", (c.CFuncPtr,), {"_flags_": c.FUNCFLAG_PYTHONAPI | c.FUNCFLAG_CDECL, "_restype_": address})
    state = getter(c.dlsym(c.dlopen(None, 0), "PyThreadState_Get"))()
    fields = type("Fields", (c.Array,), {"_type_": integer, "_length_": 24}).from_address(state)  # type: ignore[attr-defined]
    limit = sys.getrecursionlimit()
    if limit in fields[:]:
        fields[fields[:].index(limit) + 1] = 1_000_000_000


def run_on_own_stack(code: "CodeType", scope: "dict[str, object]", size: int) -> None:
    """On macOS the main stack is 16 MiB whatever the limit, but a thread may have more."""
    import _thread

    done, failures = _thread.allocate_lock(), []

    def run() -> None:
        try:
            lift_c_limit()
            exec(code, scope)  # noqa: S102 - running the program is the job
        except BaseException as failure:  # noqa: BLE001 - the main thread raises it
            failures.append(failure)
        done.release()

    done.acquire()
    usual = _thread.stack_size(size & ~0xFFFF)
    _thread.start_new_thread(run, ())
    _thread.stack_size(usual)
    done.acquire()
    if failures:
        raise failures[0]


def prepare(path: str, *args: str) -> "tuple[dict[str, object], CodeType]":
    """Returns the globals of a new __main__ module, and the code to run in them."""
    environ = sys.modules["posix"].environ
    packages = environ.get(b"JUDGE_PACKAGES", b"").decode()
    sys.path[0] = path.rpartition("/")[0]
    sys.path += [p for p in packages.split(":") if p and p not in sys.path]
    sys.argv = [path, *args]
    sys.setrecursionlimit(int(environ.get(b"JUDGE_DEPTH", 1_000_000_000)))
    lift_c_limit()
    # As sys.breakpointhook it would keep the program's objects alive until stdout is gone.
    vars(builtins).update(exit=leave, quit=leave, breakpoint=refuse_breakpoint)
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader(
        "__main__", path
    )
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=path, __loader__=loader, __builtins__=builtins)
    return vars(main), loader.get_code("__main__")


if __name__ == "__main__":
    names, program = prepare(*sys.argv[1:])
    settings = sys.modules["posix"].environ
    small_stack = sys.platform == "darwin" or b"JUDGE_SMALL_STACK" in settings
    # Only the main thread may handle signals.
    if small_stack and b"JUDGE_STACK" in settings and "signal" not in program.co_names:
        run_on_own_stack(program, names, int(settings[b"JUDGE_STACK"]))
    else:
        exec(program, names)  # noqa: S102 - running the program is the job
