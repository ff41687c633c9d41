"""Compiles a solution once, then runs each case in a fork. Argument: the number of the clone call."""

from __future__ import annotations

import _ast
import _ctypes
import builtins
import gc
import posix
import sys

import duipai_imports
from duipai_codec import FullError, ListNode, Reader, TreeNode, UnusableError, Writer
from duipai_errors import RECURSION_LIMIT, describe_exception, describe_syntax_error, explain, find_evidence
from duipai_observe import FILE, Observer, new_observer
from duipai_setup import set_up

TYPE_CHECKING = False  # Importing typing would take as long as starting Python.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    # The name, the parameters' types, the answer's type, and the index of the argument that is judged or -1.
    Function = tuple[str, list[str], str, int]

INPUT_FD, REPLY_FD, NEXT_CASE_FD, READY_FD = 3, 4, 5, 6
CLONE_PARENT_AND_SIGCHLD = 0x8000 | 17
FUTURE_ANNOTATIONS = 0x1000000


class CFunction(_ctypes.CFuncPtr):
    """What ctypes.PyDLL would give, without the cost of importing ctypes."""

    _flags_ = _ctypes.FUNCFLAG_CDECL | _ctypes.FUNCFLAG_PYTHONAPI


def reply(content: bytes | bytearray) -> NoReturn:
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        try:
            stream.flush()  # type: ignore[union-attr]
        except Exception:  # The solution may have closed or replaced it.
            continue
    posix.write(REPLY_FD, content)
    posix._exit(0)


def find_function(namespace: dict[str, Any], name: str, arity: int) -> Any:
    solution = namespace.get("Solution")
    if hasattr(solution, name):
        return getattr(namespace["Solution"](), name)
    function: Any = namespace.get(name)
    if not callable(function):
        raise NameError(explain("no-function", name))
    code = getattr(function, "__code__", None)
    if code and code.co_argcount == arity + 1 and code.co_varnames[0] == "self":
        return lambda *args: function(None, *args)  # A method that was copied without its class.
    return function


def call(target: Any, function: Function, reader: Reader, writer: Writer) -> None:
    _, params, answer, mutated = function
    args = [reader.read(param) for param in params]
    result = target(*args)
    writer.write(answer, args[mutated] if mutated >= 0 else result)


def drive(namespace: dict[str, Any], signature: list[Function], writer: Writer) -> None:
    reader = Reader(posix.pread(INPUT_FD, posix.lseek(INPUT_FD, 0, 2), 0), namespace)
    name, params, _, _ = signature[0]
    if len(signature) == 1:
        call(find_function(namespace, name, len(params)), signature[0], reader, writer)
        return
    if name not in namespace:
        raise NameError(explain("no-class", name))
    instance = namespace[name](*[reader.read(param) for param in params])
    for _ in range(reader.count()):
        method = signature[1 + reader.count()]
        call(getattr(instance, method[0]), method, reader, writer)


def reseed() -> None:
    for generator in sys.modules.keys() & {"random", "numpy.random"}:
        sys.modules[generator].seed()


def run_case(
    code: Any, source: str, namespace: dict[str, Any], signature: list[Function], observer: Observer
) -> NoReturn:
    pid, writer = posix.getpid(), Writer()
    reseed()
    try:
        observer.load(code, namespace)
        drive(namespace, signature, writer)
    except FullError:
        pass
    except UnusableError as error:
        writer.reply[:] = b"U" + str(error).encode(errors="replace")
    except MemoryError:
        writer.reply[:] = b"M"
    except BaseException as error:
        sys.setrecursionlimit(RECURSION_LIMIT)
        words = describe_exception(error, FILE, source) + find_evidence(error, FILE, source)
        writer.reply[:] = b"E" + words.encode(errors="replace")
    # A solution that forks returns twice, and only the original may reply.
    reply(writer.reply if posix.getpid() == pid else b"")


def read_text(name: str) -> str:
    with open(f"/box/{name}", "rb") as file:
        return file.read().decode()


def new_namespace(tree: _ast.AST) -> dict[str, Any]:
    # A real module, as dataclasses and pickle look for it by name.
    module = sys.modules["solution"] = type(sys)("solution")
    vars(module).update(duipai_imports.implied(tree), ListNode=ListNode, TreeNode=TreeNode)
    # Much pasted code was written for Python 2, and lacks only these names.
    vars(builtins).update(exit=sys.exit, quit=sys.exit, xrange=range, long=int, unicode=str)
    vars(sys).update(maxint=sys.maxsize)
    return vars(module)


def read_signature() -> list[Function]:
    return list(eval(read_text("signature")))


def await_case() -> None:
    """Returns once for each case, in a new process."""
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    syscall: Callable[..., int] = CFunction(_ctypes.dlsym(_ctypes.dlopen(None), "syscall"))  # type: ignore[arg-type]
    clone = int(sys.argv.pop())
    gc.freeze()  # Or each child's collector would copy every page that it looks at.

    posix.write(READY_FD, b"\0")
    while posix.read(NEXT_CASE_FD, 1):
        pid = syscall(clone, CLONE_PARENT_AND_SIGCHLD, None, None, None, None)
        if pid == 0:
            return
        if pid < 0:
            break
    posix._exit(0)


def main() -> None:
    source, signature = read_text(FILE), read_signature()
    try:
        tree: Any = compile(source, FILE, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        code = compile(tree, FILE, "exec", FUTURE_ANNOTATIONS, dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reply(b"S" + describe_syntax_error(error, FILE, source).encode(errors="replace"))
    set_up()
    namespace = new_namespace(tree)
    observer = new_observer(FILE, source, namespace)

    # By the line, so that prints survive a time limit.
    sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")  # type: ignore[union-attr]
    await_case()
    run_case(code, source, namespace, signature, observer)


if __name__ == "__main__":
    main()
