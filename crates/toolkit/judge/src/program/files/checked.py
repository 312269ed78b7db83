"""Runs a source so that it tells of its first negative index, and where a signal finds it. Rows
that multiplying a list would share are made one by one, and that is told too."""

from __future__ import annotations

import ast
import copy
import faulthandler
import os
import sys

path: str = sys.argv.pop(1)
is_told: bool = False
shared: set[int] = set()


def watched(index: object, line: int) -> object:
    global is_told
    if not is_told and type(index) is int and index < 0:
        is_told = True
        print(f"\nnegative index at {line}", file=sys.__stderr__)
    return index


def multiplied(items: list[object], count: int, line: int) -> list[object]:
    if count < 2 or not any(isinstance(item, list) for item in items):
        return items * count
    if line not in shared:
        shared.add(line)
        print(f"\nshared rows at {line}", file=sys.__stderr__)
    return [copy.deepcopy(item) for _ in range(count) for item in items]


class Watch(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if not (isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List)):
            return node
        facts = [node.left, node.right, ast.Constant(node.lineno)]
        return ast.copy_location(ast.Call(ast.Name("__multiplied__", ast.Load()), facts, []), node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.Subscript:
        self.generic_visit(node)
        # A minus that is written out is meant.
        if isinstance(node.slice, (ast.Name, ast.BinOp, ast.Subscript)):
            line = ast.Constant(node.lineno)
            node.slice = ast.Call(ast.Name("__watched__", ast.Load()), [node.slice, line], [])
        return node


faulthandler.enable()
sys.path[0] = os.path.dirname(path)
with open(path, "rb") as source:
    tree = ast.fix_missing_locations(Watch().visit(ast.parse(source.read(), path)))
helpers = {"__watched__": watched, "__multiplied__": multiplied}
exec(compile(tree, path, "exec", dont_inherit=True), {"__name__": "__main__", "__file__": path, **helpers})
