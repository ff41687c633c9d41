"""Finds the expression that raised an exception, and the values of its parts, without running the solution's code."""

from __future__ import annotations

import _ast
import _operator
import builtins
import sys
from _collections import defaultdict, deque  # type: ignore[import-not-found]

TYPE_CHECKING = False  # Importing typing would take as long as starting Python.
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import TracebackType
    from typing import Any

UNKNOWN: Any = object()
SCALARS = (int, float, bool, str, type(None))
SEQUENCES = (list, tuple, str, bytes, bytearray, range, deque)
MAX_VALUES = 5
MAX_SHOWN_ITEMS = 8
MAX_SHOWN_TEXT = 30
MAX_SHIFT = 64
OPERATORS: dict[type, Any] = {
    _ast.Add: _operator.add,
    _ast.Sub: _operator.sub,
    _ast.Mult: _operator.mul,
    _ast.Div: _operator.truediv,
    _ast.FloorDiv: _operator.floordiv,
    _ast.Mod: _operator.mod,
    _ast.BitAnd: _operator.and_,
    _ast.BitOr: _operator.or_,
    _ast.BitXor: _operator.xor,
    _ast.LShift: lambda number, by: number << by if by <= MAX_SHIFT else UNKNOWN,
    _ast.RShift: _operator.rshift,
    _ast.USub: _operator.neg,
    _ast.Invert: _operator.invert,
}
PURE = (abs, int, max, min, ord)
COMPREHENSIONS = (_ast.ListComp, _ast.SetComp, _ast.DictComp)


def walk(root: object) -> Iterator[Any]:
    """Yields nodes in the order of their fields."""
    pending = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += reversed(node)
        elif isinstance(node, _ast.AST):
            yield node
            pending += reversed(vars(node).values())


def stored(owner: object, name: str) -> Any:
    """An attribute that is plain data."""
    kind = type(owner)
    for base in kind.__mro__:
        member = vars(base).get(name, UNKNOWN)
        if member is not UNKNOWN:
            break
    if type(member).__name__ == "member_descriptor":
        return member.__get__(owner)
    if hasattr(type(member), "__get__"):
        return UNKNOWN
    return object.__getattribute__(owner, "__dict__").get(name, member) if kind.__dictoffset__ else member


def is_plain(value: object) -> bool:
    return type(value) in SCALARS or type(value) is tuple and all(map(is_plain, value))


def show(value: Any, depth: int = 0) -> str | None:
    """A short spelling of builtin data, or of a node."""
    kind = type(value)
    if kind is str:
        return repr(value if len(value) <= MAX_SHOWN_TEXT else value[:MAX_SHOWN_TEXT] + "…")
    if kind in SCALARS:
        return "…" if kind is int and value.bit_length() > 200 else repr(value)
    if kind.__name__ in ("ListNode", "TreeNode") and type(stored(value, "val")) is int:
        return f"{kind.__name__}({show(stored(value, 'val'))})"
    if kind not in (list, tuple, set, deque, dict, defaultdict) or depth > 1:
        return None
    parts = []
    for _, item in zip(range(MAX_SHOWN_ITEMS), value, strict=False):
        entry = f": {show(value[item], depth + 1) or '…'}" if issubclass(kind, dict) and is_plain(item) else ""
        parts.append((show(item, depth + 1) or "…") + entry)
    text = ", ".join(parts + ["…"] * (len(value) > MAX_SHOWN_ITEMS))
    return f"({text})" if kind is tuple else f"[{text}]" if kind in (list, deque) else f"{{{text}}}"


class Scene:
    """The solution's innermost frame, as an exception left it."""

    def __init__(self, entry: TracebackType, tree: _ast.AST, source: str) -> None:
        self.frame, self.line = entry.tb_frame, entry.tb_lineno
        self.lines = source.encode().split(b"\n")
        self.around = [
            node for node in walk(tree) if hasattr(node, "lineno") and node.lineno <= self.line <= node.end_lineno
        ]
        self.span = self.position(entry)
        self.variables = {**vars(builtins), **self.frame.f_globals, **self.frame.f_locals}
        code = self.frame.f_code
        for name in set(code.co_varnames + code.co_cellvars).difference(self.frame.f_locals) | self.forgotten():
            self.variables.pop(name, None)

    @staticmethod
    def position(entry: TracebackType) -> tuple[int | None, ...] | None:
        """Python 3.10 knows only the line."""
        if sys.version_info < (3, 11):
            return None
        positions = entry.tb_frame.f_code.co_positions()
        return next(position for index, position in enumerate(positions) if index == entry.tb_lasti // 2)

    def forgotten(self) -> set[str]:
        """Since Python 3.12 the variables of a comprehension are gone by now, and others may have their names."""
        if sys.version_info < (3, 12):
            return set()
        loops = [loop for node in self.around if isinstance(node, COMPREHENSIONS) for loop in node.generators]
        return {node.id for loop in loops for node in walk(loop.target) if isinstance(node, _ast.Name)}

    def suspects(self, *kinds: type) -> list[Any]:
        """The nodes of these kinds that may have raised the exception."""
        nodes: list[Any] = [node for node in self.around if isinstance(node, kinds)]
        if self.span is None:
            return nodes
        _, last_line, column, last_column = self.span
        ending = [node for node in nodes if (node.end_lineno, node.end_col_offset) == (last_line, last_column)]
        # The start of a method call that takes several lines is moved to the method's name.
        return [node for node in ending if node.col_offset == column or node.lineno < self.line]

    def text(self, node: Any) -> str:
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return b" ".join(line.strip() for line in lines).decode(errors="replace")

    def value(self, node: Any) -> Any:
        """UNKNOWN, unless it follows from variables by builtin operations that change nothing."""
        try:
            return self.evaluate(node)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            return UNKNOWN

    def evaluate(self, node: Any) -> Any:
        match node:
            case _ast.Constant():
                return node.value
            case _ast.Name():
                return self.variables[node.id]
            case _ast.Attribute():
                return stored(self.value(node.value), node.attr)
            case _ast.Tuple():
                return tuple(map(self.value, node.elts))
            case _ast.Subscript():
                return element(self.value(node.value), self.value(node.slice))
            case _ast.BinOp():
                return compute(OPERATORS[type(node.op)], self.value(node.left), self.value(node.right))
            case _ast.UnaryOp():
                return compute(OPERATORS[type(node.op)], self.value(node.operand))
            case _ast.Call(keywords=[]):
                return call(self.value(node.func), [self.value(arg) for arg in node.args])
        return UNKNOWN

    def values(self, root: Any = None) -> list[list[str]]:
        """The variables of an expression, or else those that the line reads, with their values."""
        nodes = walk(root) if root else (node for node in self.around if node.lineno == node.end_lineno)
        shown = {}
        for node in nodes:
            is_field = isinstance(node, _ast.Attribute) and isinstance(node.value, _ast.Name)
            if (is_field or isinstance(node, _ast.Name)) and (root or isinstance(node.ctx, _ast.Load)):
                shown[self.text(node)] = show(self.value(node))
        return [[name, value] for name, value in shown.items() if value][:MAX_VALUES]


def is_mapping(value: object) -> bool:
    return issubclass(type(value), dict) and type(value).__module__ in ("builtins", "collections")


def element(container: Any, key: Any) -> Any:
    if type(container) in SEQUENCES and type(key) is int:
        return container[key]
    return dict.get(container, key, UNKNOWN) if is_mapping(container) and is_plain(key) else UNKNOWN


def compute(operator: Any, *operands: Any) -> Any:
    return operator(*operands) if all(type(operand) in (int, float, bool) for operand in operands) else UNKNOWN


def call(function: Any, args: list[Any]) -> Any:
    if function is len and (type(args[0]) in (*SEQUENCES, set) or is_mapping(args[0])):
        return len(args[0])
    return function(*args) if any(function is pure for pure in PURE) and all(map(is_plain, args)) else UNKNOWN
