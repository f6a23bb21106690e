"""Rewrites a solution so that its recursion and its tables can be observed."""

from __future__ import annotations

import ast

ONLY_PARSE = ast.PyCF_ONLY_AST
TRACED = "_chalkboard_traced"
WATCH = "_chalkboard_watch"

# A call of seen.add is no recursion, even inside a method named add.
CONTAINER_METHODS = {name for kind in (dict, list, set, str) for name in dir(kind)}


def functions(tree: ast.AST) -> dict[ast.AST, str]:
    """Name each function, and each lambda that an assignment gives a name."""
    names: dict[ast.AST, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            # A generator has returned before it does its work.
            if not any(isinstance(n, (ast.Yield, ast.YieldFrom)) for n in ast.walk(node)):
                names[node] = node.name
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            value = node.value
            if isinstance(value, ast.Call) and len(value.args) == 1:
                value = value.args[0]
            if isinstance(value, ast.Lambda):
                names[value] = node.targets[0].id
    return names


def mentions(function: ast.AST) -> set[str]:
    """List the names that a function uses, leaving out those of inner functions."""
    found, pending = set(), list(ast.iter_child_nodes(function))
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Name):
            found.add(node.id)
        elif isinstance(node, ast.Attribute):
            on_self = isinstance(node.value, ast.Name) and node.value.id == "self"
            if on_self or node.attr not in CONTAINER_METHODS:
                found.add(node.attr)
        if not isinstance(node, ast.FunctionDef):
            pending.extend(ast.iter_child_nodes(node))
    return found


def recursive(tree: ast.AST) -> dict[ast.AST, str]:
    """Find the functions that can reach themselves."""
    names = functions(tree)
    named: dict[str, list[ast.AST]] = {}
    for node, name in names.items():
        named.setdefault(name, []).append(node)
    calls = {node: [callee for name in mentions(node) for callee in named.get(name, [])] for node in names}

    def reaches_itself(start: ast.AST) -> bool:
        seen, pending = set(), list(calls[start])
        while pending:
            node = pending.pop()
            if node not in seen:
                seen.add(node)
                pending.extend(calls[node])
        return start in seen

    return {node: name for node, name in names.items() if reaches_itself(node)}


def hook(name: str, *args: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(args), [])


class Rewriter(ast.NodeTransformer):
    def __init__(self, traced: dict[ast.AST, str]) -> None:
        self.traced = traced
        self.sites = 0

    def watched(self, table: ast.expr) -> ast.expr:
        self.sites += 1
        return ast.copy_location(hook(WATCH, table, ast.Constant(self.sites)), table)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        if node in self.traced:
            node.decorator_list.append(hook(TRACED, ast.Constant(node.name)))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        if node in self.traced:
            return ast.Call(hook(TRACED, ast.Constant(self.traced[node])), [node], [])
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        node.value = self.watched(node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in (
            "get",
            "setdefault",
        ):
            node.func.value = self.watched(node.func.value)
        return node


def observed(tree: ast.AST) -> ast.AST:
    rewritten: ast.AST = Rewriter(recursive(tree)).visit(tree)
    return ast.fix_missing_locations(rewritten)
