"""Runs a learner's Python. It offers the functions of Engine in ../../sandbox/engine.ts, over JSON."""

import ast
import io
import json
import math
import sys
import time
import traceback
import types
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, TextIO, cast

from tracer import Tracer

FILE = "solution.py"

# What exercise sites let a solution use without importing it.
PRELUDE = """
import bisect, collections, functools, heapq, itertools, math, operator, re, string, sys
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque, namedtuple
from functools import cache, lru_cache, reduce
from itertools import accumulate, chain, groupby, pairwise, product
from math import inf
from typing import Any, Callable, DefaultDict, Deque, Dict, Iterable, Iterator, List, Optional, Sequence
from typing import Set, Tuple, Union
"""


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class Output(io.TextIOBase):
    def __init__(self, emit: Callable[[str], None]) -> None:
        self.emit = emit
        self.unfinished = ""

    def write(self, text: str) -> int:
        *lines, rest = (self.unfinished + text).split("\n")
        self.unfinished = rest[:1000]
        for line in lines:
            self.emit(line[:1000])
        return len(text)


def fault_of(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    return {"message": f"{type(error).__name__}: {error}"[:300], "line": lines[-1] if lines else None}


def plain(value: Any, depth: int = 0) -> Any:
    """The value as JSON can hold it."""
    if isinstance(value, (str, int)) or isinstance(value, float) and math.isfinite(value):
        return value
    if depth < 2 and isinstance(value, dict):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if depth < 2 and isinstance(value, (list, tuple)):
        return [plain(item, depth + 1) for item in value[:200]]
    return None


def helpers_in(tree: ast.Module) -> set[str]:
    """The names that a function other than their own uses."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.name != "main"]
    return {
        name
        for function in functions
        for node in ast.walk(function)
        if (name := getattr(node, "id", None) or getattr(node, "attr", None)) and name != function.name
    }


def method_of(owner: type, name: str) -> Callable[..., Any]:
    return lambda *arguments: getattr(owner(), name)(*arguments)


def callables_in(tree: ast.Module, scope: dict[str, Any]) -> Iterator[tuple[str, Callable[..., Any]]]:
    for node in tree.body:
        match node:
            case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda()):
                yield name, scope[name]
            case ast.ClassDef(name=name) if not name.endswith("Node"):
                for item in node.body:
                    if isinstance(item, ast.FunctionDef) and not item.name.startswith("__"):
                        yield f"{name}.{item.name}", method_of(scope[name], item.name)


class Program:
    def __init__(self, output: Output, record: Callable[[str], bool]) -> None:
        self.output, self.record = output, record

    def load(self, code: str) -> dict[str, Any]:
        module = sys.modules["solution"] = types.ModuleType("solution")
        scope = vars(module)
        exec(PRELUDE, scope)
        scope["ListNode"] = ListNode
        self.prelude = dict(scope)
        sys.setrecursionlimit(1000)
        try:
            tree = ast.parse(code, FILE)
            exec(compile(tree, FILE, "exec"), scope)
        except BaseException as error:
            return {"functions": [], "fault": fault_of(error)}
        self.callables = dict(callables_in(tree, scope))
        helpers = helpers_in(tree)
        return {"functions": [{"name": name, "isHelper": name.split(".")[-1] in helpers} for name in self.callables]}

    def choose(self, name: str, form: str) -> None:
        self.solution, self.form = self.callables[name], form

    def argument(self, given: Any) -> Any:
        """A context with a fresh argument, and a function that says how it has been damaged."""
        if self.form == "list":
            return list_of(given["values"], given["pos"])
        if self.form == "rows":
            given = given.replace(".", " ").split("/")
        elif self.form == "board":
            given = [[cell.strip(".") for cell in row] for row in given.split("/")]
        return nullcontext((given, lambda: None))

    def describe(self, given: Any) -> str:
        if self.form == "list":
            return ""
        with self.argument(given) as (argument, _):
            return repr(argument)

    def attempt(self, inputs: list[Any]) -> list[dict[str, Any]]:
        return [self.attempt_one(given) for given in inputs]

    def trace(self, given: Any, coins: list[int] | None) -> dict[str, Any]:
        def tracer_for(argument: Any) -> Tracer:
            nodes: list[ListNode] = []
            for _ in given["values"] if self.form == "list" else []:
                nodes.append(nodes[-1].next if nodes else argument)
            return Tracer(FILE, self.prelude, nodes, self.record, lambda: self.output.unfinished)

        return self.attempt_one(given, *([coins] if coins else []), around=tracer_for)

    def attempt_one(
        self, given: Any, *more: Any, around: Callable[[Any], AbstractContextManager[Any]] = nullcontext
    ) -> dict[str, Any]:
        with self.argument(given) as (argument, damage):
            try:
                with around(argument):
                    result = self.solution(argument, *more)
            except BaseException as error:
                fault = fault_of(error)
                return {"thrown": fault["message"], "line": fault["line"]}
            description = "None" if result is None else f"a value of type {type(result).__name__}"
            return {"value": plain(result), "description": description, "damage": damage()}

    def time(self, given: Any, calls: int) -> float:
        with self.argument(given) as (argument, _):
            start = time.perf_counter()
            for _ in range(calls):
                self.solution(argument)
            return (time.perf_counter() - start) * 1000


@contextmanager
def list_of(values: list[Any], pos: int) -> Iterator[tuple[ListNode | None, Callable[[], str | None]]]:
    nodes = [ListNode(value) for value in values]
    links = [*nodes[1:], nodes[pos] if pos >= 0 else None]
    for node, link in zip(nodes, links):
        node.next = link

    def damage() -> str | None:
        for i, (node, link, value) in enumerate(zip(nodes, links, values)):
            fields = vars(node)
            if fields.get("next", 0) is not link:
                return f"changed the link of node {i}"
            if fields.get("val") != value:
                return f"changed the value of node {i}"
            if len(fields) > 2:
                return f"added an attribute to node {i}"
        return None

    try:
        yield (nodes[0] if nodes else None), damage
    finally:
        # Python frees a chain by recursion, which a long one takes past the browser's stack.
        for node in nodes:
            node.next = None


def start(emit: Callable[[str], None], record: Callable[[str], bool]) -> Callable[[str, str], str]:
    output = Output(emit)
    program = Program(output, record)

    def respond(name: str, arguments: str) -> str:
        sys.stdout = sys.stderr = cast(TextIO, output)
        response = getattr(program, name)(*json.loads(arguments))
        if output.unfinished:
            output.write("\n")
        return json.dumps(response)

    return respond


start  # what runPython returns
