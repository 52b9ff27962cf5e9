"""Makes a call's arguments from plain data, and plain data from its result. See wasm/js/judge/call.ts."""

import gc
import math
from collections.abc import Callable
from contextlib import suppress
from types import MemberDescriptorType
from typing import Any

# JSON has no infinity, so this text stands for it until engine.ts has it.
INFINITY = "\uffffinf"
# To copy a node's attributes takes far longer than a good solution spends on it, so past these only links are watched.
MOST_WATCHED = 1000


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


def fields_of(value: object) -> dict[str, Any]:
    """An object's attributes, found without running its code."""
    try:
        return object.__getattribute__(value, "__dict__")  # type: ignore[no-any-return]
    except AttributeError:
        fields = {}
        for name, slot in vars(type(value)).items():
            if isinstance(slot, MemberDescriptorType):
                with suppress(AttributeError):
                    fields[name] = slot.__get__(value)
        return fields


def node_maker(scope: dict[str, Any]) -> Callable[[Any], Any]:
    """What makes a node from its value: the solution's own class if it has one, and else the given one."""
    for own in scope.get("ListNode"), scope.get("Node"):
        if own is ListNode or not isinstance(own, type):
            continue
        code = getattr(own.__init__, "__code__", None)  # type: ignore[misc]
        count = min(2, code.co_argcount - 1) if code else 0

        def make(value: Any, own: Any = own) -> Any:
            node = own(*(value, None)[:count])
            try:
                node.val = value
            except AttributeError:
                pass  # it keeps its value under another name, and has no room for this one
            return node

        with suppress(TypeError):  # a class of that name may be for something else
            if own is scope["ListNode"] or hasattr(make(0), "next"):
                make(0)
                return make
    return ListNode


class Arguments:
    """Fresh values for one call."""

    def __init__(self, forms: list[str], given: list[Any], make_node: Callable[[Any], Any]) -> None:
        self.make_node = make_node
        self.nodes: list[Any] = []
        self.links: list[Any] = []
        self.originals: list[dict[str, Any]] = []
        self.values = [self.value_of(form, each) for form, each in zip(forms, given)]

    def value_of(self, form: str, given: Any) -> Any:
        match form:
            case "list":
                return self.head_of(given["values"] or list(range(given["length"])), given["pos"])
            case "rows":
                return given.replace(".", " ").split("/")
            case "board":
                return [[cell.strip(".") for cell in row] for row in given.split("/")]
            case "numbers":
                return list(given)
        return given

    def head_of(self, held: list[Any], pos: int) -> Any:
        gc.disable()  # it would look through the nodes again and again as they are made
        self.nodes = nodes = list(map(self.make_node, held))
        self.links = [*nodes[1:], nodes[pos] if pos >= 0 else None]
        for node, link in zip(nodes, self.links):
            node.next = link
        self.originals = [dict(fields_of(node)) for node in nodes[:MOST_WATCHED]]
        gc.enable()
        return nodes[0] if nodes else None

    def damage(self) -> str | None:
        """Says how the list is no longer as it was given."""
        for i, (node, link) in enumerate(zip(self.nodes, self.links)):
            if getattr(node, "next", 0) is not link:
                return f"changed the link of node {i}"
        for i, (now, was) in enumerate(zip(map(fields_of, self.nodes), self.originals)):
            if any(name not in now or now[name] is not held and now[name] != held for name, held in was.items()):
                return f"changed the value of node {i}"
            if len(now) > len(was):
                return f"added an attribute to node {i}"
        return None

    def outcome_of(self, result: Any, form: str) -> dict[str, Any]:
        outcome = self.placed(result) if form == "node" else copied(result)
        return {**outcome, "damage": self.damage()}

    def placed(self, result: Any) -> dict[str, Any]:
        if result is None:
            return {"value": -1}
        for index, node in enumerate(self.nodes):
            if node is result:
                return {"value": index}
        return {"description": "a node that is not in the list" if hasattr(result, "next") else describe(result)}


def describe(value: Any) -> str:
    return "None" if value is None else f"a value of type {type(value).__name__}"


def copied(result: Any) -> dict[str, Any]:
    """An outcome has no value if JSON cannot hold it."""
    value = plain(result)
    is_lost = value is None and result is not None
    return {"description": describe(result)} | ({} if is_lost else {"value": value})


def plain(value: Any, depth: int = 0) -> Any:
    """The value as JSON can hold it, or None."""
    if isinstance(value, int):
        return value if value.bit_length() < 1024 else None
    if isinstance(value, str) or isinstance(value, float) and math.isfinite(value):
        return value
    if isinstance(value, float) and value > 0:
        return INFINITY
    if depth < 2 and isinstance(value, dict):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if depth < 2 and isinstance(value, (list, tuple)):
        return [plain(item, depth + 1) for item in value[:200]]
    return None
