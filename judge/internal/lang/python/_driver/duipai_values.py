"""Writes a solution's values as JSON for a step. It runs none of the solution's code, not even a __repr__."""

from __future__ import annotations

import math
import sys
from _json import encode_basestring_ascii as quote
from collections import OrderedDict, deque
from itertools import islice, takewhile
from types import MemberDescriptorType, ModuleType

TYPE_CHECKING = False  # Importing typing would take as long as starting Python.
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

MAX_ITEMS = 100
MAX_TEXT = 200
# Keeps all the steps within what an instrument may write. Each value takes a share, so there are at most 1,000.
MAX_STEP_BYTES = 20_000
VALUE_BYTES = 20
# What a name, or the key and the type of an object, take besides themselves.
LABEL_BYTES = 25
MAX_INT_BITS = 660
MAX_TUPLE_DEPTH = 6
OWN_MODULES = {"solution", "__main__", "duipai_codec"}
# The values of these modules say what they are in a few characters.
PRINTABLE_MODULES = {"decimal", "fractions", "datetime", "numpy"}
NULL = '{"text":"None","null":true}'
OMITTED = '{"text":"\\u2026"}'
SEQUENCES: tuple[Any, ...] = (list, tuple, deque, set, frozenset, bytearray)


def is_own(kind: type) -> bool:
    module = sys.modules.get(kind.__module__)
    return kind.__module__ in OWN_MODULES or str(getattr(module, "__file__", "")).startswith("/box/")


def is_data(value: object) -> bool:
    """Functions, classes and modules are not shown as variables."""
    kind = type(value)
    if issubclass(kind, (type, ModuleType)) or kind.__module__ == "typing":
        return False
    return is_own(kind) or not callable(value)


def digits(number: int) -> str:
    if int.bit_length(number) <= MAX_INT_BITS:
        return int.__repr__(number)
    exponent, fraction = divmod(math.log10(int.__abs__(number)), 1)
    sign = "-" if int.__lt__(number, 0) else ""
    return f"≈{sign}{10**fraction:.5f}e+{exponent:.0f}"


def plain_text(value: Any) -> str | None:
    """The spelling of a value that has no parts, other than a string."""
    kind = type(value)
    if value is None or kind in (bool, complex, range, slice):
        return repr(value)
    if issubclass(kind, int):
        return digits(value)
    if issubclass(kind, float):
        return float.__repr__(value)
    if kind is bytes:
        return repr(value[:MAX_TEXT])
    if kind.__module__ in PRINTABLE_MODULES and kind.__name__ != "ndarray":
        return str(value)
    return None


def fields_of(value: object) -> dict[str, Any]:
    """The attributes that are stored, in the object or in its class. Properties are not."""
    fields = {}
    shared = {}
    for kind in filter(is_own, reversed(type(value).__mro__)):
        for name, member in vars(kind).items():
            if type(member) is MemberDescriptorType:
                try:
                    fields[name] = member.__get__(value)
                except AttributeError:
                    continue
            elif not name.startswith("_") and not hasattr(type(member), "__get__"):
                shared[name] = member
    if type(value).__dictoffset__:
        fields.update(object.__getattribute__(value, "__dict__"))
    fields.update({name: member for name, member in shared.items() if name not in fields})
    return {name: member for name, member in fields.items() if type(name) is str and is_data(member)}


def elements_of(value: Any) -> tuple[Iterable[Any], int] | None:
    """The elements of a sequence or a set, and their number."""
    kind = type(value)
    for base in SEQUENCES:
        if issubclass(kind, base):
            return base.__iter__(value), base.__len__(value)
    package = kind.__module__.partition(".")[0]
    if package == "queue" and hasattr(value, "queue"):
        return elements_of(value.queue)
    if package in ("sortedcontainers", "array") or kind.__name__ == "ndarray" and package == "numpy" and value.ndim:
        return value, len(value)
    return None


def entries_of(value: Any) -> Iterable[tuple[Any, Any]]:
    kind = type(value)
    if issubclass(kind, OrderedDict):
        return OrderedDict.items(value)
    if kind.__module__.startswith("sortedcontainers"):
        return ((key, dict.__getitem__(value, key)) for key in value)
    return dict.items(value)


class Heap:
    """Writes the values of step after step. An object keeps its key."""

    def __init__(self) -> None:
        # Holding an object keeps another from taking its id.
        self.known: dict[int, tuple[str, object]] = {}
        self.keys_given = 0
        self.large: set[int] = set()
        self.reached: set[int] = set()
        self.pending: deque[tuple[str, object]] = deque()
        self.room = MAX_STEP_BYTES

    def variables(self, variables: Iterable[tuple[str, object]]) -> str:
        written = []
        for name, value in self.fitting(variables):
            self.room -= LABEL_BYTES + len(name)
            written.append(f'{{"name":{quote(name)},"value":{self.value(value)}}}')
        return f"[{','.join(written)}]"

    def fitting(self, parts: Iterable[Any]) -> Iterator[Any]:
        return takewhile(lambda _: self.room > 0, islice(parts, MAX_ITEMS))

    def value(self, value: Any, depth: int = 0) -> str:
        room = self.room
        written = self.spell(value, depth)
        # The parts of a tuple have paid for themselves.
        self.room = min(self.room - VALUE_BYTES, room - len(written))
        return written

    def spell(self, value: Any, depth: int) -> str:
        kind = type(value)
        if kind is int and value.bit_length() <= MAX_INT_BITS:
            return f'{{"text":"{value}"}}'
        if value is None:
            return NULL
        if id(value) in self.known:
            return self.reference(value)
        if issubclass(kind, str):
            length = str.__len__(value)
            whole = f',"length":{length}' if length > MAX_TEXT else ""
            return f'{{"string":{quote(str.__getitem__(value, slice(MAX_TEXT)))}{whole}}}'
        if issubclass(kind, (tuple, frozenset)):
            return self.content(value, depth + 1) if depth < MAX_TUPLE_DEPTH else OMITTED
        text = plain_text(value)
        if text is not None:
            return f'{{"text":{quote(text[:MAX_TEXT])}}}'
        if not is_own(kind) and not issubclass(kind, dict) and elements_of(value) is None:
            return f'{{"text":{quote(f"<{kind.__name__}>")}}}'
        self.keys_given += 1
        self.known[id(value)] = str(self.keys_given), value
        if not is_own(kind) and sys.getsizeof(value) > 8 * MAX_ITEMS:
            self.large.add(id(value))
        return self.reference(value)

    def reference(self, value: object) -> str:
        known = self.known[id(value)]
        if id(value) not in self.reached:
            self.reached.add(id(value))
            self.pending.append(known)
            self.room -= LABEL_BYTES
        return f'{{"ref":"{known[0]}"}}'

    def content(self, value: Any, depth: int = 0) -> str:
        kind = type(value)
        self.room -= len(kind.__name__)
        start = f'{{"type":{quote(kind.__name__)},'
        if issubclass(kind, dict):
            parts = [f"[{self.value(key)},{self.value(item)}]" for key, item in self.fitting(entries_of(value))]
            return start + listed("entries", parts, dict.__len__(value))
        elements = elements_of(value)
        if elements is None:
            return f'{start}"fields":{self.variables(fields_of(value).items())}}}'
        if issubclass(kind, (set, frozenset)):
            start += '"unordered":true,'
        parts = [self.value(item, depth) for item in self.fitting(elements[0])]
        return start + listed("items", parts, elements[1])

    def objects(self) -> str:
        """Ends a step with what its variables refer to, the nearest first."""
        written = []
        while self.pending:
            key, value = self.pending.popleft()
            written.append(f'"{key}":{self.content(value) if self.room > 0 else OMITTED}')
        # Holding these any longer could exhaust the memory limit.
        for address in self.large - self.reached:
            del self.known[address]
        self.large &= self.reached
        self.reached.clear()
        self.room = MAX_STEP_BYTES
        return f"{{{','.join(written)}}}"


def listed(field: str, parts: list[str], length: int) -> str:
    whole = f',"length":{length}' if length > len(parts) else ""
    return f'"{field}":[{",".join(parts)}]{whole}}}'
