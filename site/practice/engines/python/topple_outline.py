"""The outline of a Python file, as ../outline.ts reads it."""

import ast
import symtable
import sys
from collections.abc import Iterator
from typing import Any, cast

FILE = "solution.py"
ENVIRONMENT = "*"  # as in ../outline.ts
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
Function = ast.FunctionDef | ast.Lambda


def parse(code: str) -> list[ast.stmt]:
    """The statements of the code, which may all be indented alike."""
    first = next((line for line in code.splitlines() if line.strip() and not line.lstrip().startswith("#")), "")
    if not first[:1].isspace():
        return ast.parse(code, FILE).body
    try:
        tree = ast.parse("if 1:\n" + code, FILE)
    except SyntaxError as error:
        error.lineno = (error.lineno or 1) - 1
        raise
    block, *rest = ast.increment_lineno(tree, -1).body
    assert isinstance(block, ast.If)
    return block.body + rest


def pieces_of(body: list[ast.stmt], is_guarded: bool = False) -> Iterator[tuple[ast.stmt, bool]]:
    """Each statement, and whether it is under a test of __name__. An import is a statement for each of its names."""
    for node in body:
        match node:
            case ast.If(test=test) if "__name__" in ast.unparse(test):
                yield from pieces_of(node.body, True)
            case ast.Import(names=names):
                yield from ((ast.copy_location(ast.Import([name]), node), is_guarded) for name in names)
            case ast.ImportFrom(module=module, names=names, level=level):
                for name in names:
                    yield ast.copy_location(ast.ImportFrom(module, [name], level), node), is_guarded
            case ast.Expr(value=ast.Constant()):
                pass
            case _:
                yield node, is_guarded


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes inside one, but not those inside the functions that it holds."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, FUNCTIONS):
            yield from own_nodes(child)


def root_of(node: ast.AST) -> str:
    """The `a` of `a.b[c]` or `a().b`."""
    match node:
        case ast.Attribute(value=inner) | ast.Subscript(value=inner) | ast.Call(func=inner):
            return root_of(inner)
    return node.id if isinstance(node, ast.Name) else ""


def names_in(node: ast.AST) -> tuple[set[str], set[str]]:
    """The top-level names that some code binds as it runs, and those that it or its functions use."""
    try:
        top = symtable.symtable(ast.unparse(node), "", "exec")
    except SyntaxError:
        compile(ast.Module([cast(ast.stmt, node)], []), FILE, "exec")  # raises it again, with the file's own line
        raise
    bound = {each.get_name() for each in top.get_symbols() if each.is_assigned() or each.is_imported()}
    used = {each.get_name() for each in top.get_symbols() if each.is_referenced()}
    scopes = top.get_children()
    for scope in scopes:
        if scope.get_name() != "__annotate__":  # annotations are never run
            used |= {each.get_name() for each in scope.get_symbols() if each.is_global()}
            scopes += scope.get_children()
    return bound, used | {f".{each.attr}" for each in ast.walk(node) if isinstance(each, ast.Attribute)}


def assigned_in(nodes: Iterator[ast.AST]) -> set[str]:
    return {root_of(node) for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)}


def passed_in(statement: ast.stmt) -> set[str]:
    """What the calls that are made for their effect are made on, or are given."""
    calls = [node.value for node in ast.walk(statement) if isinstance(node, ast.Expr)]
    return {
        root_of(part)
        for call in calls if isinstance(call, ast.Call) and root_of(call) not in ("print", "pprint")
        for part in [call.func, *call.args]
    }


def takes_self(function: Function) -> bool:
    return [each.arg for each in function.args.args[:1]] == ["self"]


def candidate(name: str, function: Function, is_bound: bool) -> dict[str, Any]:
    parameters = function.args
    count = len(parameters.posonlyargs + parameters.args) - is_bound
    returns = any(isinstance(node, ast.Return) and node.value for node in own_nodes(function))
    return {
        "name": name,
        "takes": [count - len(parameters.defaults), sys.maxsize if parameters.vararg else count],
        "returns": returns or isinstance(function, ast.Lambda),
        "uses": sorted(names_in(function)[1]),
    }


def functions_in(statement: ast.stmt) -> Iterator[dict[str, Any]]:
    match statement:
        case ast.FunctionDef(name=name):
            yield candidate(name, statement, False)
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
            yield candidate(name, function, False)
        case ast.ClassDef(name=owner, body=body):
            for method in body:
                if isinstance(method, ast.FunctionDef) and not method.name.startswith("__"):
                    is_static = any(root_of(each) == "staticmethod" for each in method.decorator_list)
                    yield candidate(f"{owner}.{method.name}", method, not is_static)


def in_class(body: list[ast.stmt]) -> list[ast.stmt]:
    """Puts methods that were pasted without their class into one."""
    methods: list[ast.stmt] = [node for node in body if isinstance(node, ast.FunctionDef) and takes_self(node)]
    if not methods:
        return body
    owner = ast.parse("class Solution: pass").body[0]
    assert isinstance(owner, ast.ClassDef)
    owner.body, owner.lineno, owner.end_lineno = methods, methods[0].lineno, methods[-1].end_lineno
    return [owner if node is methods[0] else node for node in body if node not in methods[1:]]


def is_standard(node: ast.Import | ast.ImportFrom) -> bool:
    module = node.names[0].name if isinstance(node, ast.Import) else "" if node.level else node.module or ""
    return module.split(".")[0] in sys.stdlib_module_names


def outline_of_import(node: ast.Import | ast.ImportFrom) -> dict[str, Any]:
    name = node.names[0].asname or node.names[0].name.split(".")[0]
    if not is_standard(node):
        return {"defines": [] if name in ("ListNode", "*") else [name]}  # a ListNode from elsewhere is the given one
    is_for_all = name == "*" or getattr(node, "module", None) in ("__future__", "typing")
    return {"defines": [ENVIRONMENT if is_for_all else name]}


def outline_of_code(node: ast.stmt, known: set[str]) -> dict[str, Any]:
    """`known` are the names that the file itself gives a value to, or imports from outside the standard library."""
    bound, used = names_in(node)
    functions = list(functions_in(node))
    is_declaration = bool(functions) or isinstance(node, (ast.ClassDef, *FUNCTIONS))
    altered = set() if is_declaration else assigned_in(own_nodes(node)) & used
    is_setting = bool(altered - known) or ".setrecursionlimit" in used
    changed = (assigned_in(ast.walk(node)) | passed_in(node)) & used
    return {
        "kind": "declaration" if is_declaration else "action",
        "defines": sorted(bound | altered),
        "uses": sorted(used),
        "changes": sorted(changed | ({ENVIRONMENT} if is_setting else set())),
        "functions": functions,
    }


def outline(code: str) -> tuple[list[ast.stmt], list[dict[str, Any]]]:
    """The statements of the top level, and what is said of each."""
    pieces = list(pieces_of(in_class(parse(code))))
    known: set[str] = set()
    statements = []
    for node, is_guarded in pieces:
        statement = {"kind": "import", "uses": [], "changes": [], "functions": [], "isGuarded": is_guarded}
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            said = outline_of_import(node)
            known.update([] if is_standard(node) else said["defines"])
        else:
            said = outline_of_code(node, known)
            known.update(names_in(node)[0])
        statements.append(statement | said | {"lines": [node.lineno, node.end_lineno]})
    return [node for node, _ in pieces], statements
