"""Runs whichever source is chosen for each case, in a fork. Arguments: "function" or "whole", then as the driver's."""

from __future__ import annotations

import _ast
import _signal  # type: ignore[import-not-found]
import _thread
import builtins
import posix
import sys

import duipai_driver as driver
import duipai_imports
from duipai_observe import FILE, Observer
from duipai_setup import set_up

TYPE_CHECKING = False  # Importing typing would take as long as starting Python.
if TYPE_CHECKING:
    from typing import Any, NoReturn

COMPILE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)


def parse(source: str) -> Any:
    return compile(source, FILE, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def preload(is_whole: bool) -> None:
    """Imports what the original needs before any fork, as the others will need the same."""
    try:
        tree = parse(driver.read_text("original"))
    except COMPILE_ERRORS:
        return
    if not is_whole:
        duipai_imports.implied(tree)
        return
    for name in duipai_imports.Usage(tree).modules:
        duipai_imports.preload(name)


def read_choice() -> tuple[str, float]:
    """Returns the source, and its seconds of CPU time."""
    with open("/box/duipai.choice", "rb") as file:
        choice, microseconds = (int.from_bytes(file.read(4), "little") for _ in range(2))
    return driver.read_text(str(choice)), microseconds / 1e6


def run_function(signature: list[driver.Function]) -> NoReturn:
    source, seconds = read_choice()
    try:
        tree = parse(source)
        code = compile(tree, FILE, "exec", driver.FUTURE_ANNOTATIONS, dont_inherit=True)
    except COMPILE_ERRORS:
        driver.reply(b"S")
    namespace = driver.new_namespace(tree)
    _signal.setitimer(_signal.ITIMER_PROF, seconds)
    driver.run_case(code, source, namespace, signature, Observer(FILE, source, namespace))


def run_whole() -> None:
    """Returns, so that Python ends as it does after any program: it waits for threads, and flushes files."""
    source, seconds = read_choice()
    try:
        code = compile(source, FILE, "exec", dont_inherit=True)
    except COMPILE_ERRORS:
        driver.reply(b"S")
    posix.write(driver.REPLY_FD, b"A")
    driver.reseed()
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__file__=FILE, __builtins__=builtins)
    _signal.setitimer(_signal.ITIMER_PROF, seconds)
    exec(code, vars(module))


def on_thread_failure(failure: _thread._ExceptHookArgs) -> None:
    if not isinstance(failure.exc_value, SystemExit):
        posix._exit(1)


def main() -> None:
    is_whole = sys.argv.pop(1) == "whole"
    set_up()
    if not is_whole:
        signature = driver.read_signature()
        preload(is_whole)
        driver.await_case()
        run_function(signature)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    _thread._excepthook = on_thread_failure
    sys.excepthook = lambda *_: posix._exit(1)
    # This module stays referenced, or its globals would be cleared while it runs.
    sys.modules["duipai_lineup"] = sys.modules["__main__"]
    preload(is_whole)
    driver.await_case()
    run_whole()


main()
