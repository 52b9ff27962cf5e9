"""Runs a learner's Python. It offers the requests of ../interpreted.ts."""

import ast
import gc
import io
import json
import sys
import time
import traceback
import types
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TextIO, cast

from topple_outline import FILE, outline
from topple_scale import Scale
from topple_tracer import Tracer
from topple_values import Arguments, node_maker

# What exercise sites let a solution use without importing it.
PRELUDE = """
import bisect, collections, functools, heapq, itertools, math, operator, re, string, sys
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque, namedtuple
from functools import cache, lru_cache, reduce
from itertools import accumulate, chain, groupby, pairwise, product
from math import inf
from typing import Any, Callable, DefaultDict, Deque, Dict, Iterable, Iterator, List, Optional, Sequence
from typing import Set, Tuple, Union
from topple_values import ListNode
xrange = range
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


def function_at(name: str, scope: dict[str, Any]) -> Callable[..., Any]:
    """A method gets a new object for each call."""
    owner, _, method = name.partition(".")
    if not method:
        return cast(Callable[..., Any], scope[name])
    return lambda *arguments: getattr(scope[owner](), method)(*arguments)


class Program:
    """It serves one solution. Before the next, engine.ts puts the whole interpreter back as it was."""

    def __init__(self, record: Callable[[str], bool]) -> None:
        self.record = record
        self.scope = vars(sys.modules.setdefault("solution", types.ModuleType("solution")))
        exec(PRELUDE, self.scope)
        self.prelude = dict(self.scope)

    def outline(self, code: str) -> Any:
        try:
            self.statements, said = outline(code)
            return said
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return fault_of(error)

    def load(self, plan: dict[str, Any]) -> dict[str, Any] | None:
        self.parameters, self.returns = plan["parameters"], plan["returns"]
        try:
            needed = ast.Module([self.statements[index] for index in plan["kept"]], [])
            exec(compile(needed, FILE, "exec"), self.scope)
            self.solution = function_at(plan["name"], self.scope)
            self.make_node = node_maker(self.scope)
        except BaseException as error:
            return fault_of(error)
        return None

    def arguments(self, given: list[Any]) -> Arguments:
        return Arguments(self.parameters, given, self.make_node)

    def describe(self, given: list[Any]) -> str:
        return ", ".join(map(repr, self.arguments(given).values))

    def call(self, calls: list[list[Any]]) -> list[dict[str, Any]]:
        return [self.call_once(given) for given in calls]

    def trace(self, request: dict[str, Any]) -> dict[str, Any]:
        return self.call_once(request["args"], range(request["from"], request["from"] + request["size"]))

    def call_once(self, given: list[Any], excerpt: range | None = None) -> dict[str, Any]:
        """With the part to keep of a long value, the call is traced."""
        with self.arguments(given) as arguments:
            watcher: AbstractContextManager[None] = nullcontext()
            if excerpt:
                watcher = Tracer(FILE, self.prelude, arguments.nodes, self.record, excerpt)
            try:
                with watcher:
                    result = self.solution(*arguments.values)
            except BaseException as error:
                fault = fault_of(error)
                return {"thrown": fault["message"], "line": fault["line"]}
            return arguments.outcome_of(result, self.returns)

    def time(self, timing: dict[str, Any]) -> float:
        with self.arguments(timing["args"]) as arguments:
            start = time.perf_counter()
            for _ in range(timing["times"]):
                self.solution(*arguments.values)
            return (time.perf_counter() - start) * 1000

    def weigh(self, given: list[Any]) -> dict[str, Any]:
        with self.arguments(given) as arguments:
            scale = Scale(FILE, self.prelude, arguments.nodes)
            with scale:
                self.solution(*arguments.values)
            return scale.weights

    def spent(self, _: None) -> bool:
        """What a solution has done to the worker's JavaScript is not put back."""
        return "js" in sys.modules


def start(emit: Callable[[str], None], record: Callable[[str], bool]) -> Callable[[str, str], str]:
    program = Program(record)
    sys.stdout = sys.stderr = cast(TextIO, Output(emit))
    gc.freeze()
    return lambda name, request: json.dumps(getattr(program, name)(json.loads(request)))
