"""Runs a learner's Python. It offers the functions of Engine in ../engine.ts, over JSON."""

import ast
import io
import json
import sys
import time
import traceback
import types
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TextIO, cast

from topple_tracer import Tracer
from topple_values import Arguments, ListNode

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


class Output(io.TextIOBase):
    def __init__(self, emit: Callable[[str], None]) -> None:
        self.emit = emit

    def write(self, text: str) -> int:
        self.emit(text)
        return len(text)


def fault_of(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    return {"message": f"{type(error).__name__}: {error}"[:300], "line": lines[-1] if lines else None}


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
    def __init__(self, record: Callable[[str], bool]) -> None:
        self.record = record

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

    def choose(self, name: str, parameters: list[str], returns: str) -> None:
        self.solution, self.parameters, self.returns = self.callables[name], parameters, returns

    def describe(self, given: list[Any]) -> str:
        return "" if "list" in self.parameters else ", ".join(map(repr, Arguments(self.parameters, given).values))

    def call(self, calls: list[list[Any]]) -> list[dict[str, Any]]:
        return [self.call_once(given) for given in calls]

    def trace(self, given: list[Any]) -> dict[str, Any]:
        return self.call_once(given, traced=True)

    def call_once(self, given: list[Any], traced: bool = False) -> dict[str, Any]:
        with Arguments(self.parameters, given) as arguments:
            watcher: AbstractContextManager[None] = nullcontext()
            if traced:
                watcher = Tracer(FILE, self.prelude, arguments.nodes, self.record)
            try:
                with watcher:
                    result = self.solution(*arguments.values)
            except BaseException as error:
                fault = fault_of(error)
                return {"thrown": fault["message"], "line": fault["line"]}
            return arguments.outcome_of(result, self.returns)

    def time(self, given: list[Any], times: int) -> float:
        with Arguments(self.parameters, given) as arguments:
            start = time.perf_counter()
            for _ in range(times):
                self.solution(*arguments.values)
            return (time.perf_counter() - start) * 1000


def start(emit: Callable[[str], None], record: Callable[[str], bool]) -> Callable[[str, str], str]:
    program = Program(record)

    def respond(name: str, request: str) -> str:
        sys.stdout = sys.stderr = cast(TextIO, Output(emit))
        return json.dumps(getattr(program, name)(*json.loads(request)))

    return respond


start  # what runPython returns
