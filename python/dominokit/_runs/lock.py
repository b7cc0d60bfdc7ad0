"""Keeping two runs from writing one file."""

import os
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path
from weakref import WeakSet

_held: WeakSet[FileIO] = WeakSet()


def open_alone(path: Path) -> FileIO | None:
    """The file, to append to, and locked until it is closed. None if another run has it."""
    file = FileIO(path, "ab")
    if sys.platform != "win32":
        import fcntl

        _held.add(file)
        # Some network file systems have no locks; that is no reason to refuse the run.
        with suppress(OSError):
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                # Its holder may have just finished, and given this file its final name.
                if not os.path.samestat(path.stat(), os.fstat(file.fileno())):
                    raise FileNotFoundError
            except (BlockingIOError, FileNotFoundError):
                file.close()
                return None
    return file


def close(file: FileIO) -> None:
    if sys.platform != "win32" and not file.closed:
        import fcntl

        # A child that was forked a moment ago may still have its copy.
        with suppress(OSError):
            fcntl.flock(file, fcntl.LOCK_UN)
    file.close()


def _close_in_child() -> None:
    """A forked worker shares its parent's locks, and would hold them when the run is gone."""
    for file in _held:
        file.close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_close_in_child)
