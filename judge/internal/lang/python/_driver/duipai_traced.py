"""Writes a step before each line of the solution."""

from __future__ import annotations

import _ast
import posix
import sys
from _json import encode_basestring_ascii as quote
from io import TextIOWrapper

from duipai_observe import OBSERVATION_FD, Observer
from duipai_values import Heap, is_data

TYPE_CHECKING = False  # Importing typing would take as long as starting Python.
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType
    from typing import Any

MAX_STEPS = 1000
MAX_FRAMES = 16
# Filling a large table in one expression must not use up the steps.
MAX_COMPREHENSION_PASSES = 50
CO_OPTIMIZED, CO_GENERATOR = 0x1, 0x20
MODULE = "<module>"
# Python 3.12 gives most of these no frame, so on every version they count as part of the frame around them.
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
SCOPES = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef, _ast.Lambda)


def is_idle(loop: _ast.While) -> bool:
    body = loop.body[0]
    does_nothing = isinstance(body, (_ast.Pass, _ast.Continue, _ast.Expr)) and body.lineno == loop.lineno
    return does_nothing and isinstance(loop.test, _ast.Constant)


class Outline:
    """The globals that a source assigns, in their order, and the lines on which its loop statements start."""

    def __init__(self, source: str) -> None:
        self.globals: dict[str, None] = {}
        self.loops: set[int] = set()
        # "while True: pass" is one jump to itself, for which Python reports no line.
        self.idle_loops: set[int] = set()
        pending: list[tuple[object, bool]] = [(compile(source, "", "exec", _ast.PyCF_ONLY_AST), True)]
        while pending:
            node, at_top = pending.pop()
            if isinstance(node, list):
                pending += [(part, at_top) for part in reversed(node)]
            elif isinstance(node, _ast.Global):
                self.globals.update(dict.fromkeys(node.names))
            elif isinstance(node, _ast.Name) and at_top and isinstance(node.ctx, _ast.Store):
                self.globals[node.id] = None
            elif isinstance(node, _ast.AST):
                if isinstance(node, (_ast.For, _ast.While)):
                    self.loops.add(node.lineno)
                if isinstance(node, _ast.While) and is_idle(node):
                    self.idle_loops.add(node.lineno)
                pending.append((list(vars(node).values()), at_top and not isinstance(node, SCOPES)))


def is_shown(frame: FrameType, file: str) -> bool:
    """The body of a class is not."""
    code = frame.f_code
    return code.co_filename == file and (bool(code.co_flags & CO_OPTIMIZED) or code.co_name == MODULE)


def locals_of(frame: FrameType) -> dict[str, object]:
    values, code = frame.f_locals, frame.f_code
    if values is frame.f_globals:
        return {}
    names = code.co_varnames + code.co_cellvars + code.co_freevars
    return {name: values[name] for name in names if name in values and name[0] != "." and is_data(values[name])}


def stack(innermost: FrameType, file: str) -> Iterator[list[FrameType]]:
    """Yields each call of the solution's, after the comprehensions that are running in it."""
    frame: FrameType | None = innermost
    group = []
    while frame:
        if is_shown(frame, file):
            group.append(frame)
            if frame.f_code.co_name not in COMPREHENSIONS:
                yield group
                group = []
        frame = frame.f_back
    if group:
        yield group


def printed() -> int:
    for stream in sys.stdout, sys.__stdout__:
        if type(stream) is TextIOWrapper:
            try:
                stream.flush()
            except (OSError, ValueError, RuntimeError):  # The solution may have closed it.
                continue
    try:
        return posix.fstat(1).st_size
    except OSError:
        return 0


class Collector(Observer):
    def __init__(self, file: str, source: str, namespace: dict[str, Any]) -> None:
        super().__init__(file, source, namespace)
        self.outline = Outline(source)
        self.implied = dict(namespace)
        self.heap = Heap()
        self.steps = 0
        self.last_place: tuple[int, int] | None = None
        self.last_instruction: int | None = None
        self.passes = 0
        self.raising = False

    def start(self) -> None:
        self.trace(lambda frame, _event, _: self.on_event if is_shown(frame, self.file) else None)

    def load(self, code: Any, namespace: dict[str, Any]) -> None:
        """The first step is in the function that is called, however long the top level takes."""
        exec(code, namespace)
        self.start()

    def on_event(self, frame: FrameType, event: str, result: object) -> Any:
        if event == "line" and frame.f_lineno:
            self.raising = False
            self.last_instruction = None
            frame.f_trace_opcodes = frame.f_lineno in self.outline.idle_loops
            self.on_line(frame)
        elif event == "opcode":
            if self.last_instruction == frame.f_lasti:
                self.on_line(frame)
            self.last_instruction = frame.f_lasti
        elif event == "exception":
            # The end of a generator is told to the loop that reads it as an exception.
            self.raising = not issubclass(result[0], StopIteration)  # type: ignore[index]
        elif event == "return" and self.returns_value(frame, result):
            self.write(list(stack(frame, self.file)), f',"returned":{self.heap.value(result)}')
        return self.on_event

    def returns_value(self, frame: FrameType, result: object) -> bool:
        code = frame.f_code
        is_call = not code.co_flags & CO_GENERATOR and not code.co_name.startswith("<")
        return is_call and not self.raising and result is not None

    def on_line(self, frame: FrameType) -> None:
        calls = list(stack(frame, self.file))
        place = id(calls[0][-1]), frame.f_lineno
        self.passes = self.passes + 1 if place == self.last_place else 0
        self.last_place = place
        if self.passes <= MAX_COMPREHENSION_PASSES or frame.f_lineno in self.outline.loops:
            self.write(calls, "")
        elif frame.f_code.co_name in COMPREHENSIONS:
            frame.f_trace_lines = False

    def call(self, group: list[FrameType]) -> str:
        variables: dict[str, object] = {}
        for frame in reversed(group):
            variables.update(locals_of(frame))
        written = self.heap.variables(variables.items())
        name, line = quote(group[-1].f_code.co_name), group[0].f_lineno or 0
        return f'{{"function":{name},"line":{line},"variables":{written}}}'

    def globals(self, namespace: dict[str, Any]) -> Iterator[tuple[str, object]]:
        for name in self.outline.globals:
            value = namespace.get(name, self)
            if value is not self.implied.get(name, self) and value is not self and is_data(value):
                yield name, value

    def write(self, calls: list[list[FrameType]], extra: str) -> None:
        # The innermost call and the globals come first, as values are left out when a step is full.
        frames = [self.call(calls[0])]
        own = self.heap.variables(self.globals(calls[0][0].f_globals))
        frames += map(self.call, calls[1:MAX_FRAMES])
        start = f'{{"frames":[{",".join(frames)}],"depth":{len(calls)},"globals":{own},"printed":{printed()}{extra}'
        posix.write(OBSERVATION_FD, f'{start},"objects":{self.heap.objects()}}}\n'.encode())
        self.steps += 1
        if self.steps > MAX_STEPS:
            posix._exit(0)
