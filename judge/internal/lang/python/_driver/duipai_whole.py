"""Checks the syntax of a whole program, or runs it. Arguments: "check" or "run", then the program's own."""

import builtins
import posix
import sys

from duipai_errors import RECURSION_LIMIT, describe_exception, describe_syntax_error

REPLY_FD = 4


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def check(name: str, source: str) -> None:
    try:
        compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.exit(describe_syntax_error(error, name, source))
    import os

    for folder, _, names in os.walk("."):
        os.makedirs(f"/tmp/out/{folder}", exist_ok=True)
        for each in names:
            with open(f"/tmp/out/{folder}/{each}", "wb") as copy:
                copy.write(read(f"{folder}/{each}"))


def run(name: str, source: str) -> None:
    sys.argv[:2] = [f"/box/{name}"]
    sys.path.insert(0, sys.argv[0].rpartition("/")[0])
    sys.setrecursionlimit(RECURSION_LIMIT)
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    # This module stays referenced, or its globals would be cleared while it runs.
    sys.modules["duipai_whole"] = sys.modules["__main__"]
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = sys.argv[0]
    try:
        exec(compile(source, name, "exec", dont_inherit=True), vars(module))
    except MemoryError:
        posix.write(REPLY_FD, b"M")
    except Exception as error:
        sys.setrecursionlimit(RECURSION_LIMIT)
        posix.write(REPLY_FD, b"E" + describe_exception(error, name, source).encode(errors="replace"))


def main() -> None:
    name = read("/box/duipai_main").decode()
    (check if sys.argv[1] == "check" else run)(name, read(f"/box/{name}").decode(errors="replace"))


main()
