"""Finds the facts of an exception, which explain.go puts in words. It is imported only after one."""

from __future__ import annotations

import _ast
import builtins
import marshal
import sys
from _json import encode_basestring_ascii as quote

from duipai_names import likely
from duipai_scene import SEQUENCES, UNKNOWN, Scene, is_mapping, is_plain, show, stored, walk

TYPE_CHECKING = False  # Importing typing would take as long as starting Python.
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import FrameType, TracebackType
    from typing import Any

MAX_TEXT = 200
RECENT_FRAMES = 60
DIVISIONS = (_ast.Div, _ast.FloorDiv, _ast.Mod)
TAKES = {"pop", "popleft", "popitem", "heappop", "heapreplace", "max", "min", "choice"}
SEEKS = {"pop", "remove", "index", "move_to_end"}


class Fact:
    """A cause of explain.go, and what its sentence needs."""

    def __init__(self, cause: str, *args: object, values: Iterable[list[str]] = (), line: int = 0) -> None:
        self.cause, self.args, self.values, self.line = cause, args, values, line

    def encode(self) -> str:
        def texts(parts: Iterable[object]) -> str:
            return "[" + ",".join(quote(str(part)[:MAX_TEXT]) for part in parts) + "]"

        values = ",".join(map(texts, self.values))
        return f'{{"cause":"{self.cause}","line":{self.line},"args":{texts(self.args)},"values":[{values}]}}'


def only(nodes: list[Any], scene: Scene) -> Any:
    """The first node, if all are written alike."""
    return nodes[0] if len({scene.text(node) for node in nodes}) == 1 else None


def quoted(message: str) -> list[str]:
    """What a message has in quotes, such as names and types."""
    return message.split("'")[1::2]


def subject_of(scene: Scene, methods: set[str]) -> Any:
    """What a call of one of these works on: stack, of stack.pop(), and heap, of heapq.heappop(heap)."""
    subjects = []
    for call in scene.suspects(_ast.Call):
        is_method = isinstance(call.func, _ast.Attribute)
        if (call.func.attr if is_method else getattr(call.func, "id", "")) not in methods:
            continue
        if is_method and type(scene.value(call.func.value)) is not type(sys):
            subjects.append(call.func.value)
        elif call.args:
            subjects.append(call.args[0])
    return only(subjects, scene)


def empty(scene: Scene) -> Fact:
    subject = subject_of(scene, TAKES)
    return Fact("empty", scene.text(subject) if subject else "")


def index_error(scene: Scene, message: str) -> Fact | None:
    if "empty" in message or message == "index out of range" and subject_of(scene, TAKES):
        return empty(scene)
    doubtful = []
    for node in scene.suspects(_ast.Subscript):
        container, index = scene.value(node.value), scene.value(node.slice)
        if type(container) not in SEQUENCES or type(index) is not int:
            doubtful += [] if is_mapping(container) or isinstance(node.slice, _ast.Slice) else [node]
        elif not -len(container) <= index < len(container):
            writes = "assignment" in message
            values = scene.values(node.slice)
            return Fact("index", scene.text(node.value), index, len(container), writes, values=values)
    node = only(doubtful, scene)
    if not node:
        return None
    index = scene.value(node.slice)
    if type(index) is int:
        return Fact("index", scene.text(node.value), index, -1, False, values=scene.values(node))
    return Fact("some-index", scene.text(node), values=scene.values(node))


def key_error(scene: Scene, error: KeyError) -> Fact | None:
    key = error.args[0] if error.args else UNKNOWN
    if not is_plain(key):
        return None
    if key in ("pop from an empty set", "popitem(): dictionary is empty", "dictionary is empty"):
        return empty(scene)
    for node in scene.suspects(_ast.Subscript):
        container, used = scene.value(node.value), scene.value(node.slice)
        if is_mapping(container) and key not in container and (not is_plain(used) or used == key):
            return Fact("key", scene.text(node.value), show(key), values=scene.values(node))
    subject = subject_of(scene, SEEKS)
    return Fact("key", scene.text(subject), show(key), values=scene.values(subject)) if subject else None


def value_error(scene: Scene, message: str) -> Fact | None:
    for start, kind in (
        ("invalid literal for int() with base 10: ", "int"),
        ("could not convert string to float: ", "float"),
    ):
        if message.startswith(start):
            text = message.removeprefix(start).removeprefix("b")[1:].removesuffix("'")
            words = text.replace("\\n", " ").replace("\\r", " ").strip()
            return Fact("conversion", text if text == " " else words, kind)
    if " values to unpack (expected " in message:
        counts = [word for word in message.replace(",", "").replace(")", "").split() if word.isdigit()]
        return Fact("unpack", *counts)
    if message.startswith(("max() ", "min() ")) and "empty" in message:
        return empty(scene)
    subject = subject_of(scene, SEEKS)
    if subject and ("not in " in message or "not found" in message):
        sought = [call.args[0] for call in scene.suspects(_ast.Call) if getattr(call.func, "value", 0) is subject]
        key = show(scene.value(sought[0])) or scene.text(sought[0])
        return Fact("key", scene.text(subject), key, values=scene.values(subject))
    return None


def zero_division(scene: Scene) -> Fact:
    nodes = [node for node in scene.suspects(_ast.BinOp, _ast.AugAssign) if isinstance(node.op, DIVISIONS)]
    divisors = [node.right if isinstance(node, _ast.BinOp) else node.value for node in nodes]
    divisor = only([each for each in divisors if not (is_plain(scene.value(each)) and scene.value(each))], scene)
    if not divisor or isinstance(divisor, _ast.Constant):
        return Fact("division", "")
    return Fact("division", scene.text(divisor), values=[] if isinstance(divisor, _ast.Name) else scene.values(divisor))


def null(scene: Scene, candidates: list[Any]) -> Fact:
    known = [node for node in candidates if scene.value(node) is None]
    can_be = (_ast.Call, _ast.Name, _ast.Attribute, _ast.Subscript)
    unknown = [node for node in candidates if isinstance(node, can_be) and scene.value(node) is UNKNOWN]
    node = only(known or unknown, scene)
    if not node:
        return Fact("null", "", values=scene.values())
    return Fact("null-result" if isinstance(node, _ast.Call) else "null", scene.text(node))


def attribute_error(scene: Scene, message: str) -> Fact | None:
    if " has no attribute " not in message:
        return None
    kind, member = quoted(message)[:2]
    owners = [node.value for node in scene.suspects(_ast.Attribute) if node.attr == member]
    if kind == "NoneType":
        return null(scene, owners)
    node = only(owners, scene)
    if not node:
        return None
    owner = scene.value(node)
    if member in ("length", "len", "size") and kind in ("list", "str", "dict", "set", "tuple", "collections.deque"):
        return Fact("member", scene.text(node), member, f"len({scene.text(node)})")
    members = dir(getattr(builtins, kind, object)) if owner is UNKNOWN else object.__dir__(owner)
    return Fact("member", scene.text(node), member, likely(member, members), values=scene.values(node))


def operands(scene: Scene) -> list[Any]:
    """What the failing operation was given, from left to right."""
    found = []
    for node in scene.suspects(_ast.BinOp, _ast.AugAssign, _ast.Compare, _ast.UnaryOp, _ast.Call):
        for field in "target", "left", "right", "operand", "value", "comparators", "args":
            part = getattr(node, field, [])
            found += part if isinstance(part, list) else [part]
    return found


def used_as(scene: Scene, message: str) -> list[Any]:
    """The expressions that may be the object of a TypeError's message."""
    if "subscriptable" in message or "support item" in message:
        return [node.value for node in scene.suspects(_ast.Subscript)]
    if "not callable" in message:
        return [node.func for node in scene.suspects(_ast.Call)]
    if "unpack" in message:
        return [node.value for node in scene.around if isinstance(node, _ast.Assign)]
    if "not iterable" in message:
        return operands(scene) + [node.iter for node in scene.around if is_loop_here(node, scene)]
    return operands(scene)


def is_loop_here(node: Any, scene: Scene) -> bool:
    return isinstance(node, _ast.For) and node.lineno <= scene.line <= (node.iter.end_lineno or 0)


def of_type(scene: Scene, nodes: list[Any], kind: str) -> Any:
    known = [node for node in nodes if type(scene.value(node)).__name__ == kind]
    return only(known or [node for node in nodes if scene.value(node) is UNKNOWN], scene)


def type_error(scene: Scene, message: str) -> Fact | None:
    kinds = quoted(message)
    candidates = used_as(scene, message)
    if "NoneType" in message:
        return null(scene, [node.slice for node in scene.suspects(_ast.Subscript) if "indices" in message] + candidates)
    if "indices must be" in message or message.endswith(("interpreted as an integer", "non-int of type 'float'")):
        return not_an_integer(scene, message)
    mixes = "str" in kinds and {"int", "float"} & set(kinds) and ("operand" in message or "between" in message)
    pasted = message.startswith(('can only concatenate str (not "int', 'can only concatenate str (not "float'))
    if mixes or pasted or message.endswith(("non-int of type 'str'", "converted during string formatting")):
        formats = "formatting" in message and any(isinstance(node, _ast.Constant) for node in candidates[:1])
        return None if formats else Fact("text-and-number", values=scene.values())
    if "between" in message and len(kinds) == 3 and kinds[1] == kinds[2]:
        return Fact("not-comparable", kinds[1])
    if message.startswith("sequence item") and "expected str" in message:
        return Fact("joins-numbers", message.split()[-2])
    if message.startswith("cannot unpack"):
        return Fact("unpack-one", message.split()[-2], values=scene.values())
    if message.startswith(("int() argument", "float() argument")) and kinds[-1:] == ["list"]:
        return Fact("converts-list", message.partition("(")[0])
    if message.startswith("unhashable type"):
        return Fact("unhashable", kinds[0])
    for ending, cause in (
        ("is not callable", "not-callable"),
        ("is not subscriptable", "not-indexable"),
        ("is not iterable", "not-iterable"),
        ("does not support item assignment", "immutable"),
    ):
        node = of_type(scene, candidates, kinds[0]) if message.endswith(ending) else None
        if node:
            return Fact(cause, scene.text(node), kinds[0], values=scene.values(node))
    return None


def not_an_integer(scene: Scene, message: str) -> Fact | None:
    if "indices" not in message:
        kind, candidates = quoted(message)[0], operands(scene)
    else:
        slices = [node.slice for node in scene.suspects(_ast.Subscript)]
        candidates = [part for node in slices for part in bounds(node) if part]
        kind = message.rpartition("not ")[2].strip("'") if ", not " in message else "float"
    node = of_type(scene, candidates, kind)
    # The message about a slice names no type.
    if not node or kind not in message and type(scene.value(node)) is not float:
        return None
    if kind not in ("float", "str", "list") or kind == "list" and "indices" in message:
        return None
    return Fact(f"{kind}-for-int", scene.text(node), values=scene.values(node))


def bounds(index: Any) -> list[Any]:
    return [index.lower, index.upper, index.step] if isinstance(index, _ast.Slice) else [index]


def name_error(scene: Scene, error: NameError) -> Fact | None:
    if not quoted(str(error)):
        return None
    name, frame = quoted(str(error))[0], scene.frame
    functions = [node for node in scene.around if isinstance(node, _ast.FunctionDef)]
    if "free variable" in str(error):
        return Fact("unset", name)
    if isinstance(error, UnboundLocalError):
        return unbound(scene, name, functions)
    classes = [node for node in scene.around if isinstance(node, _ast.ClassDef)]
    if name == "self" and classes and functions and functions[0] in classes[-1].body:
        return Fact("no-self", functions[0].name, line=functions[0].lineno)
    receiver = frame.f_locals.get("self")
    if receiver is not None and (hasattr(type(receiver), name) or stored(receiver, name) is not UNKNOWN):
        return Fact("name", name, f"self.{name}")
    if any(isinstance(node, _ast.AugAssign) and getattr(node.target, "id", "") == name for node in scene.around):
        return Fact("unset", name)
    own = likely(name, frame.f_locals, frame.f_globals)
    statement = "" if own else import_of(scene, name)
    return Fact("import", name, statement) if statement else Fact("name", name, own or likely(name, vars(builtins)))


def import_of(scene: Scene, name: str) -> str:
    owners = [getattr(node.value, "id", "") for node in scene.around if isinstance(node, _ast.Attribute)]
    if name in owners and name in ("bisect", "collections", "functools", "heapq", "itertools", "math", "re", "sys"):
        return f"import {name}"
    if not any(isinstance(node, _ast.Call) and getattr(node.func, "id", "") == name for node in scene.around):
        return ""
    with open("/kit/implied", "rb") as file:
        module = marshal.load(file).get(name)
    is_usual = module in ("bisect", "collections", "functools", "heapq", "math")
    return f"from {module} import {name}" if is_usual else ""


def unbound(scene: Scene, name: str, functions: list[Any]) -> Fact:
    """A function that gives the name a fresh value somewhere may have meant a variable of its own."""
    starts = [node for node in walk(functions[-1:]) if isinstance(node, (_ast.Assign, _ast.For))]
    if any(binds(node, name) and not reads(node, name) for node in starts):
        return Fact("unset", name)
    for outer in functions[:-1]:
        if binds([outer.args, *(node for node in outer.body if not isinstance(node, _ast.FunctionDef))], name):
            return Fact("scope", name, "nonlocal")
    return Fact("scope", name, "global") if name in scene.frame.f_globals else Fact("unset", name)


def binds(root: Any, name: str) -> bool:
    return any(
        getattr(node, "arg", "") == name or getattr(node, "id", "") == name and isinstance(node.ctx, _ast.Store)
        for node in walk(getattr(root, "target", root))
    )


def reads(root: Any, name: str) -> bool:
    return any(getattr(node, "id", "") == name for node in walk(getattr(root, "value", None)))


def missing_self(tree: _ast.AST, message: str) -> Fact | None:
    """This TypeError is raised by the call, which may be the driver's."""
    name, _, rest = message.partition("() takes ")
    counts = [int(word) for word in rest.split() if word.isdigit()]
    if len(counts) != 2 or counts[1] != counts[0] + 1:
        return None
    for owner in (node for node in walk(tree) if isinstance(node, _ast.ClassDef)):
        for method in (node for node in owner.body if isinstance(node, _ast.FunctionDef)):
            has_self = method.decorator_list or [arg.arg for arg in method.args.args[:1]] == ["self"]
            if name == f"{owner.name}.{method.name}" and not has_self:
                return Fact("no-self", method.name, line=method.lineno)
    return None


def wrong_parameters(tree: _ast.AST, message: str) -> Fact | None:
    """For a TypeError of the driver's own call."""
    name = message.partition("() ")[0].rpartition(".")[2]
    functions = [node for node in walk(tree) if isinstance(node, _ast.FunctionDef) and node.name == name]
    return Fact("parameters", name, line=functions[0].lineno) if len(functions) == 1 else None


def assertion(scene: Scene) -> Fact | None:
    node = only([node.test for node in scene.around if isinstance(node, _ast.Assert)], scene)
    return Fact("assertion", scene.text(node), values=scene.values(node)) if node else None


def recursion(entries: list[TracebackType], scene: Scene) -> Fact | None:
    calls = [(entry.tb_lineno, entry.tb_frame.f_code.co_name) for entry in entries[-RECENT_FRAMES:]]
    calls = [call for call in calls if not call[1].startswith("<")]
    line, name = max(calls, key=calls.count)
    if calls.count((line, name)) < 2:
        return None
    return Fact("recursion", name, line=line, values=scene.values())


def changed(scene: Scene) -> Fact:
    loop = only([node.iter for node in scene.around if is_loop_here(node, scene)], scene)
    if isinstance(loop, _ast.Call):
        loop = loop.func.value if isinstance(loop.func, _ast.Attribute) else None
    return Fact("changed", scene.text(loop) if loop else "")


def diagnose(error: BaseException, entries: list[TracebackType], scene: Scene) -> Fact | None:
    if type(error).__module__ != "builtins" or scene.suspects(_ast.Raise):
        return None
    message = str(error)
    match error:
        case IndexError():
            return index_error(scene, message)
        case KeyError():
            return key_error(scene, error)
        case ValueError():
            return value_error(scene, message)
        case ZeroDivisionError():
            return zero_division(scene)
        case AttributeError():
            return attribute_error(scene, message)
        case TypeError():
            return type_error(scene, message)
        case NameError():
            return name_error(scene, error)
        case RecursionError():
            return recursion(entries, scene)
        case AssertionError():
            return assertion(scene)
        case ModuleNotFoundError():
            return Fact("module", error.name)
        case EOFError():
            return Fact("end-of-input")
        case OSError(filename=str()):
            return Fact("file", error.filename)
        case RuntimeError() if "during iteration" in message:
            return changed(scene)
    return None


class SolutionRanError(Exception):
    """A look at a value has reached code of the solution's, such as __eq__ or a descriptor."""


def examine(error: BaseException, entries: list[TracebackType], source: str, words: str) -> Fact | None:
    tree = compile(source, "", "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    fact = missing_self(tree, words) if type(error) is TypeError else None
    if fact:
        return fact
    if not entries:
        return wrong_parameters(tree, words) if type(error) is TypeError else None
    scene = Scene(entries[-1], tree, source)
    fact = diagnose(error, entries, scene) or unexplained(error, words, scene.values())
    fact.line = fact.line or scene.line
    return fact


def unexplained(error: BaseException, words: str, values: Iterable[list[str]] = (), line: int = 0) -> Fact:
    return Fact("other", f"{type(error).__name__}: {words}".removesuffix(": "), values=values, line=line)


def find(error: BaseException, entries: list[TracebackType], source: str) -> str:
    """entries are those of the traceback that are the solution's."""
    file = entries[-1].tb_frame.f_code.co_filename if entries else ""

    def refuse_solution(frame: FrameType, _event: str, _arg: object) -> None:
        if frame.f_code.co_filename == file:
            raise SolutionRanError

    words, tracer = "", sys.gettrace()
    sys.settrace(refuse_solution)
    try:
        words = str(error) if type(error).__module__ == "builtins" else ""
        fact = examine(error, entries, source, words)
    except SolutionRanError:
        fact = unexplained(error, words, line=entries[-1].tb_lineno)
    finally:
        sys.settrace(tracer)
    return fact.encode() if fact else ""
