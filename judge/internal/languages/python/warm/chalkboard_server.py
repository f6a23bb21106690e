"""Runs a program once for each input, in a fork of this interpreter. See server.go.

The program never runs in this process, so each fork starts from the same state.
Little is imported here, because each page of memory makes a fork slower.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import atexit
import gc
import posix
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, NoReturn

PASSED, MISSED = 0, 1


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Modules that do nothing on import that a program could notice. They are loaded
# before the fork if the program names them.
MODULES = words(
    "array bisect cmath collections contextlib copy dataclasses datetime decimal enum "
    "fileinput fractions functools graphlib heapq io itertools json math numbers "
    "operator os pprint queue random re statistics string struct textwrap threading "
    "time typing"
)

# With these a program could tell a fork from a fresh start, or its exit from a full one.
REVEALING = words(
    "modules _getframe currentframe f_back get_objects get_referrers freeze unfreeze "
    "orig_argv getpid getppid _signal resource weakref _weakref _thread exec __import__ importlib "
    "fstat seek seekable tell lseek select"
)

# Only with these can it make something that acts when the interpreter shuts down.
LINGERING = b"__del open IO codecs fileinput yield async atexit logging".split()

# What a case may not do warm, as prefixes of audit events: each could outlive it.
OUTLIVING = ("os.", "subprocess.", "_posix", "ctypes.", "socket.", "sqlite3.", "mmap.")
UNFIT_MODULES = words(
    "_ctypes _posixsubprocess _multiprocessing _posixshmem _socket fcntl "
    "signal faulthandler tempfile"
)
STREAMS = frozenset(["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/null"])
WRITING = posix.O_WRONLY | posix.O_RDWR | posix.O_CREAT


def audit(event: str, args: tuple[Any, ...]) -> None:
    if event == "open":
        path = args[0]
        if isinstance(path, int):
            return
        if path not in STREAMS and (args[2] & WRITING or "/proc" in str(path)):
            posix._exit(1)
    elif event == "import":
        if args[0] in UNFIT_MODULES:
            posix._exit(1)
    elif event.startswith(OUTLIVING) and event != "os.listdir":
        posix._exit(1)


def names_in(code: CodeType) -> set[str]:
    names = {part for name in code.co_names for part in name.split(".")}
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            names |= names_in(constant)
    return names


def preload(main: CodeType, theirs: str, names: set[str]) -> None:
    """Import what the program will."""
    # collections.abc is there only once something has imported it.
    if "abc" in names:
        return
    for name in sorted(names & MODULES):
        __import__(name)
    if main.co_filename != theirs and "chalkboard_driver" in main.co_names:
        __import__("chalkboard_driver").preload()


def needs_full_exit() -> bool:
    """Say whether anything that the case made would act as the interpreter shuts down."""
    if sys.stdout not in (STDOUT, STDERR) or sys.stderr is not STDERR:
        return True
    if not may_linger:
        return False
    made: list[Any] = gc.get_objects()  # the server's own are frozen, and left out
    for kind in set(map(type, made)):
        if kind.__module__ == "_io":
            streams: list[Any] = [x for x in made if type(x) is kind]
            if any(not x.closed and x.writable() for x in streams):
                return True
        elif hasattr(kind, "__del__"):
            return True
    return atexit._ncallbacks() > callbacks


def run_case(code: CodeType, scope: dict[str, Any]) -> NoReturn:
    """Run the program and end as the interpreter would, by a short cut if one is safe."""
    try:
        exec(code, scope)  # noqa: S102 - running the program is the job
    except SystemExit as stop:
        if stop.code is not None and not (
            isinstance(stop.code, int) and stop.code == 0
        ):
            posix._exit(1)
    except BaseException:  # noqa: BLE001 - the cold run will show it
        posix._exit(1)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if needs_full_exit():
        # The audit hook keeps our globals to the last, and they must not keep the program's.
        del globals()["program_scope"]
        gc.unfreeze()
        sys.exit(0)
    STDOUT.flush()
    STDERR.flush()
    posix._exit(0)


def read_exactly(size: int) -> bytes:
    data = b""
    while len(data) < size:
        more = posix.read(requests, size - len(data))
        if not more:
            posix._exit(0)
        data += more
    return data


def read_frame() -> bytes:
    return read_exactly(int.from_bytes(read_exactly(4), "big"))


def reply(status: int, cpu: float = 0, wall: float = 0, output: bytes = b"") -> None:
    fields = status, int(cpu * 1e6), int(wall * 1e6), len(output)
    data = b"".join([field.to_bytes(4, "big") for field in fields]) + output
    while data:
        data = data[posix.write(replies, data) :]


def serve(code: CodeType, scope: dict[str, Any], data: bytes) -> None:
    stdin, feed = posix.pipe()
    drain, stdout = posix.pipe()
    posix.set_blocking(feed, False)
    if data and posix.write(feed, data) < len(data):
        posix._exit(1)  # this machine's pipes are small
    posix.close(feed)
    start = time.perf_counter()
    child = posix.fork()
    if child == 0:
        posix.dup2(stdin, 0)
        posix.dup2(stdout, 1)
        posix.closerange(3, max(stdout, drain, replies) + 1)
        _signal.setitimer(_signal.ITIMER_REAL, budget)
        sys.addaudithook(audit)
        run_case(code, scope)
    posix.close(stdin)
    posix.close(stdout)
    output = b""
    while len(output) <= max_output and (more := posix.read(drain, 1 << 16)):
        output += more
    posix.close(drain)
    _, ending, usage = posix.wait4(child, 0)
    wall = time.perf_counter() - start
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    if posix.listdir():
        posix._exit(1)  # the scratch folder is no longer empty
    if ending or memory > max_memory or len(output) > max_output:
        reply(MISSED)
    else:
        reply(PASSED, usage.ru_utime + usage.ru_stime, wall, output)


def load(path: str) -> tuple[dict[str, Any], CodeType]:
    """Set the interpreter up for the program, with the code that a cold run uses."""
    launcher: dict[str, Any] = {"__name__": "start"}
    with open(path.rpartition("/")[0] + "/.judge/start.py", "rb") as file:
        code = compile(file.read(), file.name, "exec", dont_inherit=True)
    exec(code, launcher)  # noqa: S102 - the judge's own file
    return launcher["prepare"](path)  # type: ignore[no-any-return]


requests, replies = posix.dup(0), posix.dup(1)
STDOUT, STDERR = sys.stdout, sys.stderr
micros, max_output, max_memory, _ = map(int, read_frame().split())
budget = micros / 1e6
program_scope, program = load(read_frame().decode())
with open(read_frame().decode(), "rb") as solution:
    source = solution.read()
named = names_in(compile(source, solution.name, "exec", dont_inherit=True))
if named & REVEALING:
    sys.exit(1)
preload(program, solution.name, named)
may_linger = "io" in named or any(word in source for word in LINGERING)
callbacks = atexit._ncallbacks()
gc.collect()
gc.freeze()
reply(PASSED)
while True:
    serve(program, program_scope, read_frame())
