"""Guesses what a name that does not exist was meant to be."""

from __future__ import annotations

TYPE_CHECKING = False  # Importing typing would take as long as starting Python.
if TYPE_CHECKING:
    from collections.abc import Iterable

# What other languages, and Python 2, call things.
FOREIGN = {
    "null": "None",
    "NULL": "None",
    "nil": "None",
    "raw_input": "input",
    "xrange": "range",
    "printf": "print",
    "this": "self",
    "push": "append",
    "push_back": "append",
    "add": "append",
    "append": "add",
    "iteritems": "items",
    "indexOf": "index",
    "value": "val",
}
SHORTEST_MISSPELT = 3


def is_one_slip_from(name: str, other: str) -> bool:
    """A letter was added, dropped or changed, or two were swapped."""
    same = next((at for at, pair in enumerate(zip(name, other, strict=False)) if pair[0] != pair[1]), None)
    if same is None:
        return abs(len(name) - len(other)) == 1
    one, two = name[same:], other[same:]
    return one[1:] in (two, two[1:]) or one == two[1:] or one[1::-1] + one[2:] == two


def likely(name: str, *groups: Iterable[object]) -> str:
    """The only name that is close, in the first group that has any. It is empty if there is a doubt."""
    for group in groups:
        names = {each for each in group if type(each) is str and not each.startswith("__")} - {name}
        close = [each for each in names if each == FOREIGN.get(name) or each.lower() == name.lower()]
        if not close and len(name) >= SHORTEST_MISSPELT:
            close = [each for each in names if is_one_slip_from(name, each)]
        if close:
            return close[0] if len(close) == 1 else ""
    return ""
