"""Compiles a whole program, or runs it. Arguments: "build" and the main file, or "run" and the program's own."""

import _thread
import builtins
import marshal
import posix
import sys

from duipai_errors import RECURSION_LIMIT, describe_exception, describe_syntax_error, find_evidence
from duipai_setup import set_up

REPLY_FD = 4
BYTECODE = "duipai.bytecode"


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def read_source(name: str) -> str:
    return read(f"/box/{name}").decode(errors="replace")


def learners_file(main: str) -> tuple[str, str]:
    """Its name as its code has it, and its source. A problem may have a main file of its own, which imports it."""
    try:
        imported = read_source("duipai.imported")
    except FileNotFoundError:
        return main, read_source(main)
    return f"/box/{imported}", read_source(imported)


def build(name: str) -> None:
    import os

    source = read_source(name)
    try:
        code = compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.exit(describe_syntax_error(error, name, source))
    for folder, _, names in os.walk("."):
        os.makedirs(f"/tmp/out/{folder}", exist_ok=True)
        for each in names:
            with open(f"/tmp/out/{folder}/{each}", "wb") as copy:
                copy.write(read(f"{folder}/{each}"))
    with open(f"/tmp/out/{BYTECODE}", "wb") as file:
        marshal.dump(code, file)


def report(error: BaseException, name: str) -> None:
    sys.setrecursionlimit(RECURSION_LIMIT)
    if isinstance(error, MemoryError):
        posix.write(REPLY_FD, b"M")
    else:
        words = describe_exception(error, name, read_source(name)) + find_evidence(error, *learners_file(name))
        posix.write(REPLY_FD, b"E" + words.encode(errors="replace"))


def run() -> None:
    code = marshal.loads(read(f"/box/{BYTECODE}"))
    name = code.co_filename
    sys.argv[:2] = [f"/box/{name}"]
    sys.path.insert(0, sys.argv[0].rpartition("/")[0])
    set_up()
    vars(builtins).update(exit=sys.exit, quit=sys.exit)

    def on_thread_failure(failure: "_thread._ExceptHookArgs") -> None:
        if failure.exc_value is not None and not isinstance(failure.exc_value, SystemExit):
            report(failure.exc_value, name)
            posix._exit(1)

    # The module threading takes its hook from here, and is slow to import for a program with no threads.
    _thread._excepthook = on_thread_failure
    sys.excepthook = lambda _kind, error, _traceback: report(error, name)
    # This module stays referenced, or its globals would be cleared while it runs.
    sys.modules["duipai_whole"] = sys.modules["__main__"]
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__file__=sys.argv[0], __builtins__=builtins)
    if b"DUIPAI_INSTRUMENT" in posix.environ:
        from duipai_observe import new_observer

        new_observer(*learners_file(name), vars(module)).start()
    exec(code, vars(module))


if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
if sys.argv[1] == "build":
    build(sys.argv[2])
else:
    run()
