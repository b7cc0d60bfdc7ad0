"""Keeping two runs from writing one file."""

import os
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

from ..._base.forking import close_in_forks


def open_alone(path: Path) -> FileIO | None:
    """The file, to append to, and locked until it is closed. None if another run has it."""
    # Imported late, since it is slow to load.
    from filelock import lock_descriptor

    file = FileIO(path, "ab")
    close_in_forks(file)
    # Some network file systems have no locks; that is no reason to refuse the run.
    with suppress(OSError):
        if not lock_descriptor(file.fileno(), blocking=False) or not _still_has(path, file):
            file.close()
            return None
    return file


def _still_has(path: Path, file: FileIO) -> bool:
    """The lock's last holder may have just finished, and given this file its final name."""
    try:
        return os.path.samestat(path.stat(), os.fstat(file.fileno()))
    except FileNotFoundError:
        return False


def close(file: FileIO) -> None:
    from filelock import unlock_descriptor

    if not file.closed:
        # A child that was forked a moment ago may still have its copy.
        with suppress(OSError):
            unlock_descriptor(file.fileno())
    file.close()


def close_before_renaming(file: FileIO) -> None:
    """Windows cannot rename or delete an open file. Elsewhere it stays open, and so locked."""
    if sys.platform == "win32":
        close(file)
