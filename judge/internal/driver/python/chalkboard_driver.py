"""Loads the solution, calls it with the values on stdin and prints its result."""

from __future__ import annotations
import __future__

import os
import sys

import chalkboard_names
import chalkboard_values as values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

FRAMES_SHOWN = 40

preloaded: list[tuple[CodeType, dict[str, object]]] = []


def loaded_names(code: CodeType) -> set[str]:
    names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            names |= loaded_names(constant)
    return names


def compile_solution() -> CodeType:
    path = os.path.join(os.path.dirname(__file__), "solution.py")
    with open(path, "rb") as file:
        # Annotations are left unevaluated, so List[int] does not import typing.
        flags = __future__.annotations.compiler_flag
        code: CodeType = compile(file.read(), path, "exec", flags)
        return code


def preload() -> None:
    """Do ahead what is the same for every case. A warm start calls this once."""
    code = compile_solution()
    provided: dict[str, object] = {}
    chalkboard_names.provide(loaded_names(code), provided)
    preloaded.append((code, provided))


def load(mentioned: str) -> dict[str, Any]:
    code, provided = preloaded[0] if preloaded else (compile_solution(), None)
    path = code.co_filename
    # probe: code = cb_compile(path, __future__.annotations.compiler_flag)
    sys.modules["solution"] = module = type(sys)("solution")
    scope = vars(module)
    scope.update(__file__=path, ListNode=values.ListNode, TreeNode=values.TreeNode)
    if provided is None:
        wanted = loaded_names(code).intersection(mentioned.split())
        chalkboard_names.provide(wanted, scope)
    elif provided:
        scope.update({n: provided[n] for n in mentioned.split() if n in provided})
    try:
        exec(code, scope)  # noqa: S102 - running the solution is the job
    except (SystemExit, EOFError):
        return scope  # scratch code may end itself, or wait for a key
    return scope


def arguments(call: Any, data: list[Any], scope: dict[str, Any]) -> list[Any]:
    return [values.build(code, data[i], scope) for i, code in enumerate(call["params"])]


def run_function(spec: Any, data: list[Any], scope: dict[str, Any]) -> str:
    entry, in_place = spec["entry"], spec["inPlace"]
    name, args = entry["name"], arguments(entry, data, scope)
    for head, pos in spec["cycles"]:
        values.close_cycle(args[head], args[pos])
    hidden = [pos for _, pos in spec["cycles"]]
    function = getattr(scope[spec["owner"]](), name) if spec["owner"] else scope[name]
    # probe: cb_begin()
    result = function(*[arg for i, arg in enumerate(args) if i not in hidden])
    # probe: cb_end()
    if in_place >= 0:
        return values.show(entry["params"][in_place], args[in_place], f"{name} left")
    if entry["returns"] == "v":
        return "null"
    return values.show(entry["returns"], result, f"{name} returned")


def run_class(spec: Any, data: list[Any], scope: dict[str, Any]) -> str:
    calls = zip(data[0], data[1])
    # probe: cb_begin()
    instance = scope[spec["class"]](*arguments(spec["entry"], next(calls)[1], scope))
    methods = {}
    for m in spec["methods"]:
        plain = all(code[-1] not in "dLT" for code in m["params"])
        methods[m["name"]] = m, plain, m["returns"], m["name"] + " returned"
    out = ["null"]
    for name, args in calls:
        method, plain, returns, verb = methods[name]
        result = getattr(instance, name)(*(args if plain else arguments(method, args, scope)))
        if returns == "b" and not isinstance(result, str):
            result = bool(result)  # a look-up often says: node and node.is_end
        out.append("null" if returns == "v" else values.show(returns, result, verb))
    # probe: cb_end()
    return "[" + ",".join(out) + "]"


def main(spec: Any, mentioned: str) -> None:
    data = values.parse(sys.stdin.buffer.read())
    answer = os.dup(1)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.tracebacklimit = FRAMES_SHOWN
    try:
        run = run_class if spec["class"] else run_function
        text = run(spec, data, load(mentioned))
    except values.Unprintable as why:
        text = f"!{why}"
    unsent = memoryview(text.encode() + b"\n")
    while unsent:
        unsent = unsent[os.write(answer, unsent) :]
