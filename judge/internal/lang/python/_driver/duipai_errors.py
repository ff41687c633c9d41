"""Describes an exception with the solution's own lines, and none of the driver's."""

from __future__ import annotations

TYPE_CHECKING = False  # Importing typing would take as long as starting Python.
if TYPE_CHECKING:
    from types import TracebackType

RECURSION_LIMIT = 250_100
FRAMES_AT_EACH_END = 6


def explain(code: str, *args: object) -> str:
    """Writes the mark for a code of explanations.go and its arguments."""
    return "\x02" + "\x1f".join([code, *map(str, args)]) + "\x03"


def describe_syntax_error(error: BaseException, file: str, source: str) -> str:
    if not isinstance(error, SyntaxError) or not error.lineno:
        return f"{type(error).__name__}: {error}"
    line = source_line(source, error.lineno)
    column = (error.offset or 1) - 1 - (len(line) - len(line.lstrip()))
    return (
        f'  File "{file}", line {error.lineno}\n    {line.strip()}\n    {" " * column}^\n'
        f"{type(error).__name__}: {error.msg}"
    )


def source_line(source: str, number: int) -> str:
    return "".join(source.split("\n")[number - 1 : number])


def frames_in(file: str, error: BaseException) -> list[TracebackType]:
    frames = []
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == file:
            frames.append(entry)
        entry = entry.tb_next
    return frames


def describe_exception(error: BaseException, file: str, source: str) -> str:
    """Unlike the traceback module, this is quick to import and quick on a very deep stack."""
    frames = frames_in(file, error)
    hidden = len(frames) - 2 * FRAMES_AT_EACH_END
    if hidden > 0:
        del frames[FRAMES_AT_EACH_END:-FRAMES_AT_EACH_END]
    lines = [
        f'  File "{file}", line {frame.tb_lineno}, in {frame.tb_frame.f_code.co_name}\n'
        f"    {source_line(source, frame.tb_lineno or 0).strip()}"
        for frame in frames
    ]
    if hidden > 0:
        lines.insert(FRAMES_AT_EACH_END, "  ... " + explain("more-calls", hidden) + " ...")
    if lines:
        lines.insert(0, "Traceback (most recent call last):")
    return "\n".join([*lines, f"{type(error).__name__}: {error}".removesuffix(": ")])


def find_evidence(error: BaseException, file: str, source: str) -> str:
    """What lang.Attach would add."""
    try:
        import duipai_facts

        return "\x04" + duipai_facts.find(error, frames_in(file, error), source)
    except Exception:  # The solution may have replaced anything, and its traceback must still be shown.
        return "\x04"
