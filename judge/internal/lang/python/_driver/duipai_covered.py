"""Writes each line as it is first reached, so that it does not matter how the run ends."""

from __future__ import annotations

import posix

from duipai_observe import OBSERVATION_FD, Observer

TYPE_CHECKING = False  # Importing typing would take as long as starting Python.
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any


class Collector(Observer):
    def start(self) -> None:
        reached: set[int | None] = {None, 0}

        def on_event(frame: FrameType, event: str, _: object) -> Any:
            if frame.f_lineno not in reached and event == "line":
                reached.add(frame.f_lineno)
                posix.write(OBSERVATION_FD, b'{"lines":[%d]}\n' % frame.f_lineno)
            return on_event

        self.trace(lambda frame, _event, _: on_event if frame.f_code.co_filename == self.file else None)
