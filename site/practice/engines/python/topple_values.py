"""Makes a call's arguments from plain data, and plain data from its result. See wasm/js/judge/call.ts."""

import math
from typing import Any


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class Arguments:
    """A context with fresh values for one call."""

    def __init__(self, forms: list[str], given: list[Any]) -> None:
        self.nodes: list[ListNode] = []
        self.links: list[ListNode | None] = []
        self.held: list[Any] = []
        self.values = [self.value_of(form, each) for form, each in zip(forms, given)]

    def __enter__(self) -> "Arguments":
        return self

    def __exit__(self, *_: object) -> None:
        # Python frees a chain by recursion, which a long one takes past the browser's stack.
        for node in self.nodes:
            node.next = None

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

    def head_of(self, held: list[Any], pos: int) -> ListNode | None:
        self.held = held
        self.nodes = [ListNode(value) for value in held]
        self.links = [*self.nodes[1:], self.nodes[pos] if pos >= 0 else None]
        for node, link in zip(self.nodes, self.links):
            node.next = link
        return self.nodes[0] if held else None

    def damage(self) -> str | None:
        """Says how the list is no longer as it was given."""
        for i, (node, link, value) in enumerate(zip(self.nodes, self.links, self.held)):
            fields = vars(node)
            if fields.get("next", 0) is not link:
                return f"changed the link of node {i}"
            if fields.get("val") != value:
                return f"changed the value of node {i}"
            if len(fields) > 2:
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
    if isinstance(value, (str, int)) or isinstance(value, float) and math.isfinite(value):
        return value
    if depth < 2 and isinstance(value, dict):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if depth < 2 and isinstance(value, (list, tuple)):
        return [plain(item, depth + 1) for item in value[:200]]
    return None
