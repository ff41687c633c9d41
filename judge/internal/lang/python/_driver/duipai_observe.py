"""What the instruments share. Package observe has the forms of what they write."""

from __future__ import annotations

import posix
import sys

TYPE_CHECKING = False  # Importing typing would take as long as starting Python.
if TYPE_CHECKING:
    from typing import Any

OBSERVATION_FD = 7
FILE = "solution.py"


class Observer:
    """Observes nothing. One is made before any fork, and started in each case."""

    def __init__(self, file: str, source: str, namespace: dict[str, Any]) -> None:
        self.file = file
        self.uses_threads = "threading" in source

    def start(self) -> None:
        pass

    def load(self, code: Any, namespace: dict[str, Any]) -> None:
        """Starts, and runs the top level of a solution that is a function or a class."""
        self.start()
        exec(code, namespace)

    def trace(self, on_call: Any) -> None:
        if self.uses_threads:
            import threading

            threading.settrace(on_call)
        sys.settrace(on_call)


def new_observer(file: str, source: str, namespace: dict[str, Any]) -> Observer:
    instrument = posix.environ.get(b"DUIPAI_INSTRUMENT")
    if not instrument:
        return Observer(file, source, namespace)
    observer: Observer = __import__("duipai_" + instrument.decode()).Collector(file, source, namespace)
    return observer
