"""Files that must close when this process ends, though a forked worker lives on."""

import os
import sys
from io import FileIO
from weakref import WeakSet

_ours_alone: WeakSet[FileIO] = WeakSet()


def close_in_forks(file: FileIO) -> None:
    _ours_alone.add(file)


def _close_in_child() -> None:
    for file in _ours_alone:
        file.close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_close_in_child)
