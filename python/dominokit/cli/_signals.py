"""Every request to stop is taken as Ctrl-C is."""

import os
import signal
from types import FrameType

_STOPPING = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class StopSignals:
    def __init__(self) -> None:
        #: The shell's code for the first signal that came.
        self.exit_code: int | None = None
        for number in _STOPPING:
            # `nohup` and a shell's `&` mean some to be ignored.
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._stop)

    def _stop(self, number: int, _: FrameType | None) -> None:
        if self.exit_code is None:
            self.exit_code = 128 + number
            raise KeyboardInterrupt
        # A hang-up often comes twice. Only a person's second Ctrl-C cuts the tidying short.
        if number == signal.SIGINT:
            os._exit(self.exit_code)
