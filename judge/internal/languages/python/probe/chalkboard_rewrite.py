"""Rewrites a solution so that it counts its loop rounds, its calls and its built-ins."""

from __future__ import annotations

import _ast as ast  # the ast module takes longer to import than most runs last

from chalkboard_charges import KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PLACE: Any = {"lineno": 1, "col_offset": 0, "end_lineno": 1, "end_col_offset": 0}


def call(name: str, *args: Any) -> Any:
    return ast.Call(ast.Name(name, ast.Load(), **PLACE), list(args), [], **PLACE)


def statement(name: str) -> Any:
    return ast.Expr(call(name), **PLACE)


def counted(source: bytes, path: str) -> Any:
    return visit(compile(source, path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True))


def visit(node: Any) -> Any:
    if isinstance(node, list):
        return [visit(item) for item in node]
    if not isinstance(node, ast.AST):
        return node
    for field in node._fields:
        if field not in ("annotation", "returns", "pattern") and hasattr(node, field):
            setattr(node, field, visit(getattr(node, field)))
    return rewrite(node)


def rewrite(node: Any) -> Any:
    kind = type(node).__name__
    if kind in ("For", "While"):
        node.body.insert(0, statement("cb_tick"))
    elif kind == "comprehension":
        node.ifs.insert(0, call("cb_tick"))
    elif kind == "Lambda":
        node.body = ast.BoolOp(ast.And(), [call("cb_tick"), node.body], **PLACE)
    elif kind == "FunctionDef":
        body = ast.Try(node.body, [], [], [statement("cb_leave")], **PLACE)
        node.body = [statement("cb_enter"), body]
    elif kind == "Compare" and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
        node.comparators[-1] = call("cb_searched", node.comparators[-1])
    elif kind == "Call":
        charge_call(node)
    elif kind == "AugAssign" and may_copy(node.op, node.value):
        node.value = call("cb_made", node.value)
    elif kind == "BinOp" and may_copy(node.op, node.left, node.right):
        return call("cb_made", node)
    elif kind == "Starred" and isinstance(node.ctx, ast.Load):
        node.value = call("cb_made", node.value)
    elif kind == "Subscript":
        return charge_subscript(node)
    return node


def charge_subscript(node: Any) -> Any:
    if isinstance(node.ctx, ast.Load) and isinstance(node.slice, ast.Slice):
        return call("cb_made", node)
    if isinstance(node.ctx, ast.Del) and getattr(node.slice, "value", None) == 0:
        node.value = call("cb_shifted", node.value)
    return node


def may_copy(operator: Any, *operands: Any) -> bool:
    number = any(isinstance(getattr(x, "value", None), (int, float)) for x in operands)
    joins = isinstance(operator, (ast.Add, ast.BitOr))
    return isinstance(operator, ast.Mult) or (joins and not number)


def charge_call(node: Any) -> None:
    name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
    compares_two = name in ("min", "max") and len(node.args) > 1
    if name in KINDS and not compares_two and (name != "pop" or node.args):
        node.args[:0] = [ast.Constant(KINDS[name], **PLACE), node.func]
        node.func = ast.Name("cb_call", ast.Load(), **PLACE)
