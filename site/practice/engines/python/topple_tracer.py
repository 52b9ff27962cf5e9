"""Records a run of a learner's Python, as the snapshots of ../recorder.ts. It runs none of their code."""

import collections
import json
import math
import sys
from collections.abc import Callable, Iterable
from itertools import islice
from types import FrameType, ModuleType
from typing import Any

from topple_values import fields_of

MOST_ITEMS = 200  # as in ../value.ts
DEEPEST = 3
TO_NULL, ELSEWHERE = -1, -2
SERIES: dict[Any, str] = {
    list: "list", tuple: "list", collections.deque: "list", set: "set", frozenset: "set", bytes: "bytes",
    bytearray: "bytes",
}


def word(text: str) -> dict[str, str]:
    return {"kind": "word", "text": text[:MOST_ITEMS]}


class Copier:
    """Copies one value, within the room that a value has."""

    def __init__(self, indexes: dict[int, int]) -> None:
        self.indexes = indexes
        self.room = MOST_ITEMS

    def some(self, items: Iterable[Any]) -> list[Any]:
        kept = list(islice(items, self.room))
        self.room -= len(kept)
        return kept

    def copy(self, value: Any, depth: int = 0) -> Any:
        kind = type(value)
        if kind is int:
            return value if abs(value) <= 2**53 else word(str(value) if abs(value) < 10**199 else "a huge int")
        if kind is str:
            is_short = len(value) <= MOST_ITEMS
            return value if is_short else {"kind": "text", "text": value[:MOST_ITEMS], "length": len(value)}
        if value is None or kind is bool or kind is float and math.isfinite(value) and not value.is_integer():
            return value
        if kind is float or kind is range:
            return word(repr(value))
        return word("…") if depth > DEEPEST else self.copy_object(value, kind, depth + 1)

    def copy_object(self, value: Any, kind: type, depth: int) -> Any:
        for base in kind.__mro__:
            if base in SERIES:
                series: Any = base
                items = [self.copy(item, depth) for item in self.some(series.__iter__(value))]
                return {"kind": SERIES[base], "items": items, "length": series.__len__(value)}
        if issubclass(kind, dict):
            return self.copy_mapping(value, depth)
        fields = fields_of(value)
        if id(value) in self.indexes or "val" in fields and "next" in fields:
            holds = self.copy(fields.get("val"), depth)
            return {"kind": "node", "index": self.indexes.get(id(value), -1), "holds": holds}
        return self.copy_mapping(fields, depth) if fields and kind.__module__ == "solution" else word(kind.__name__)

    def copy_mapping(self, value: dict[Any, Any], depth: int) -> Any:
        pairs = self.some(dict.items(value))
        keys = [self.copy(key, depth) for key, _ in pairs]
        items = [self.copy(item, depth) for _, item in pairs]
        return {"kind": "map", "keys": keys, "items": items, "length": dict.__len__(value)}


class Tracer:
    """A context in which the lines of one file are recorded. `given` is what its globals held before its code ran."""

    def __init__(self, file: str, given: dict[str, Any], nodes: list[Any], record: Callable[[str], bool]) -> None:
        self.file, self.given, self.record = file, given, record
        self.indexes = {id(node): index for index, node in enumerate(nodes)}
        self.originals = [(node, node.next, fields_of(node).get("val")) for node in nodes[:MOST_ITEMS]]
        self.stack: list[FrameType] = []
        self.calls: dict[int, int] = {}
        self.count = 0

    def __enter__(self) -> None:
        sys.settrace(self.on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        if frame.f_code.co_filename != self.file:
            return None
        if frame.f_trace is None:  # else it is a generator that goes on
            self.count += 1
            self.calls[id(frame)] = self.count
        self.stack.append(frame)
        return self.on_event

    def on_event(self, _frame: FrameType, event: str, _argument: Any) -> Any:
        if event == "line" or event == "return" and len(self.stack) == 1:
            # Taking a snapshot must not be what runs out of stack.
            limit = sys.getrecursionlimit()
            sys.setrecursionlimit(limit + 50)
            wants_more = self.record(json.dumps(self.snapshot(event == "return")))
            sys.setrecursionlimit(limit)
            if not wants_more:
                sys.settrace(None)
        if event == "return":
            self.stack.pop()
        return self.on_event

    def snapshot(self, ended: bool) -> dict[str, Any]:
        frames = dict.fromkeys([self.stack[0], *self.stack[-2:]])
        return {
            "ended": ended,
            "depth": len(self.stack),
            "frames": [self.frame_of(frame) for frame in frames],
            "altered": self.altered(),
        }

    def frame_of(self, frame: FrameType) -> dict[str, Any]:
        own = {name: value for name, value in frame.f_globals.items() if self.given.get(name, self) is not value}
        variables = [
            (name, Copier(self.indexes).copy(value))
            for name, value in {**own, **frame.f_locals}.items()
            if name.isidentifier() and not name.startswith("__")
            and not callable(value) and type(value) is not ModuleType
        ]
        name = frame.f_code.co_name
        return {"call": self.calls.get(id(frame), 0), "name": name, "line": frame.f_lineno, "variables": variables}

    def altered(self) -> list[Any]:
        found = []
        for index, (node, link, held) in enumerate(self.originals):
            after, value = map(fields_of(node).get, ("next", "val"))
            if after is not link or value is not held:
                target = TO_NULL if after is None else self.indexes.get(id(after), ELSEWHERE)
                found.append([index, target, Copier({}).copy(value)])
        return found
