"""Writing a file so that a crash leaves either the old one or the new one."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .errors import DominoError


def checked_path(path: str | os.PathLike[str]) -> Path:
    if not _can_name_a_file(Path(path)):
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL), str(path))
    return Path(path)


def writable_path(path: str | os.PathLike[str]) -> Path:
    """The path, checked now so that a long run does not fail at its end."""
    checked = checked_path(path)
    if checked.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    if not checked.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(checked.parent))
    if not os.access(checked.parent, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(checked.parent))
    return checked


def _can_name_a_file(path: Path) -> bool:
    try:
        return b"\0" not in os.fsencode(path)
    except UnicodeEncodeError:
        return False


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is whole."""
    temporary = path.with_name(f".{path.name}.tmp")
    with named_after(path):
        try:
            with temporary.open("wb") as file:
                # A save reveals every hand, so one that was made private must stay so.
                with suppress(OSError):
                    temporary.chmod(path.stat().st_mode)
                yield file
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


@contextmanager
def named_after(path: Path) -> Iterator[None]:
    """Make a failure to write name the file that the user asked for."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def as_domino_error(error: OSError | DominoError) -> DominoError:
    """An error that can be told in either language."""
    if isinstance(error, DominoError):
        return error
    return DominoError(
        "file_failed", path=error.filename or "output", cause=error.strerror or error
    )
