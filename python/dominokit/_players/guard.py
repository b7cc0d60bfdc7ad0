"""A small process that ends a program when we are killed, and so cannot end it ourselves."""

import subprocess
import sys
from io import FileIO

from .._base.forking import close_in_forks

# Each is told the program's number, and then waits for its input to end, as it does with us.
if sys.platform == "win32":
    _COMMAND = [sys.executable, "-ISc", "import os, sys; os.kill(int(sys.stdin.read()), 9)"]
else:
    _COMMAND = ["/bin/sh", "-c", 'read group || exit; read _; kill -s KILL -- "-$group"']


class Guard:
    def __init__(self) -> None:
        nowhere = subprocess.DEVNULL
        self._process = subprocess.Popen(
            _COMMAND,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=nowhere,
            stderr=nowhere,
            start_new_session=True,
        )
        assert isinstance(self._process.stdin, FileIO)
        self._lifeline = self._process.stdin
        close_in_forks(self._lifeline)

    def watch(self, pid: int) -> None:
        self._lifeline.write(f"{pid}\n".encode())

    def dismiss(self) -> None:
        self._process.kill()
        self._process.wait()
        self._lifeline.close()
