"""A child process that answers a line with a line, and is never waited for without end."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from ..limits import LONGEST_ANSWER
from .guard import Guard

_STDERR_KEPT = 2000
#: How long it has to leave by itself, once its input has ended.
_SECONDS_TO_LEAVE = 0.2


class Process:
    def __init__(self, words: Sequence[str]) -> None:
        pipe, self._guard = subprocess.PIPE, Guard()
        try:
            # In a session of its own it does not get our Ctrl-C, and its children can be found.
            self._child = subprocess.Popen(
                words, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except BaseException:
            self._guard.dismiss()
            raise
        self._guard.watch(self._child.pid)
        self._owner, self._stderr = os.getpid(), b""
        self._asked: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._listener = Thread(target=self._keep_stderr, daemon=True)
        self._listener.start()
        Thread(target=self._converse, daemon=True).start()

    @property
    def is_ours(self) -> bool:
        """False in a forked copy of the process that started it."""
        return self._owner == os.getpid()

    @property
    def stderr(self) -> str:
        """The end of its standard error."""
        return self._stderr.decode(errors="replace")

    def ask(self, line: bytes, seconds: float) -> bytes | None:
        """Its next line: empty if it has ended, cut if it is too long, and None if it is late."""
        self._asked.put(line)
        try:
            return self._answers.get(timeout=seconds)
        except Empty:
            return None

    def stop(self) -> int | None:
        """Ends it and its children. Returns its exit code, if it left by itself."""
        if not self.is_ours:
            return None
        self._asked.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                return self._child.wait(_SECONDS_TO_LEAVE)
            return None
        finally:
            self._kill()

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)
        self._guard.dismiss()
        self._child.wait()
        self._listener.join(_SECONDS_TO_LEAVE)

    def _converse(self) -> None:
        assert self._child.stdin and self._child.stdout
        with suppress(OSError), self._child.stdout as out, self._child.stdin as into:
            while line := self._asked.get():
                into.write(line)
                into.flush()
                self._answers.put(out.readline(LONGEST_ANSWER + 1))
        self._answers.put(b"")

    def _keep_stderr(self) -> None:
        assert self._child.stderr
        with self._child.stderr as errors:
            while said := os.read(errors.fileno(), 1 << 16):
                self._stderr = (self._stderr + said)[-_STDERR_KEPT:]
