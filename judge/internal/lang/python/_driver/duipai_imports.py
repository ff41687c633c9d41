"""Gives a solution its implied imports.

Importing all of them takes longer than judging fifty cases, so only those that
the source mentions are loaded, once, before any fork.
"""

import _ast
import marshal
import sys

DYNAMIC = {"eval", "exec", "globals"}
# These do something as they are imported, which must happen in each case.
UNSHARED = {"this", "antigravity", "__hello__", "__phello__"}


def scan(tree: _ast.AST) -> tuple[set[str], set[str]]:
    """Returns the names that are read and the modules that are imported."""
    names: set[str] = set()
    modules: set[str] = set()
    pending: list[object] = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += node
        elif isinstance(node, _ast.Name):
            names.add(node.id)
        elif isinstance(node, _ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, _ast.ImportFrom):
            modules.add(node.module or "")
        elif isinstance(node, _ast.AST):
            # Annotations are never evaluated.
            pending += [part for field, part in vars(node).items() if field not in ("annotation", "returns")]
    return names, modules


def load(name: str) -> object:
    __import__(name)
    return sys.modules[name]


def implied(tree: _ast.AST) -> dict[str, object]:
    """Returns the implied names that the solution may use, and loads the modules that it imports."""
    with open("/kit/implied", "rb") as file:
        table: dict[str, str] = marshal.loads(file.read())
    names, modules = scan(tree)
    for module in modules - UNSHARED:
        if module.partition(".")[0] in sys.stdlib_module_names or module in table:
            try:
                load(module)
            except ImportError:
                continue  # The solution's own import will fail, with its line number.
    wanted = table.keys() if names & DYNAMIC else table.keys() & names
    return {name: getattr(load(table[name]), name) if table[name] else load(name) for name in wanted}
