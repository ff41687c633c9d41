"""Has faulthandler write the stack at each tick; instruments.go turns its text into samples.

A handler written in Python would never run during a long builtin call, and would blame the line after a slow one.
"""

import _signal  # type: ignore[import-not-found]
import atexit
import faulthandler
import posix

from duipai_observe import OBSERVATION_FD, Observer

PERIOD_SECONDS = 0.004


class Collector(Observer):
    def start(self) -> None:
        # The first line says how a frame of the solution's starts.
        posix.write(OBSERVATION_FD, f'  File "{self.file}", line \n'.encode("ascii", "backslashreplace"))
        faulthandler.register(_signal.SIGVTALRM, OBSERVATION_FD, all_threads=False)
        # This timer ticks only outside the kernel, so never just as a piece of the stack is unmapped.
        _signal.setitimer(_signal.ITIMER_VIRTUAL, PERIOD_SECONDS, PERIOD_SECONDS)
        # Python removes the handler as it ends, and a later tick would kill the process.
        atexit.register(_signal.setitimer, _signal.ITIMER_VIRTUAL, 0)
