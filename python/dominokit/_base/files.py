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
    for folder in (checked.parent, _target_of(checked).parent):
        if not folder.is_dir():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(folder))
        if not os.access(folder, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(folder))
    return checked


def _target_of(path: Path) -> Path:
    """The file that writing to `path` replaces. It is never a link, a device or a pipe."""
    target = Path(os.path.realpath(path))
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    if os.path.lexists(target) and not target.is_file():
        raise DominoError("cannot_replace", path=str(path))
    return target


def _can_name_a_file(path: Path) -> bool:
    try:
        return b"\0" not in os.fsencode(path)
    except UnicodeEncodeError:
        return False


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is whole."""
    target = _target_of(path)
    temporary = target.with_name(f".{target.name}.tmp")
    with named_after(path):
        try:
            with temporary.open("wb") as file:
                copy_mode(target, temporary)
                yield file
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)


def move_into_place(whole: Path, path: Path) -> None:
    """As `replacing`, for a file that is already written."""
    target = _target_of(path)
    copy_mode(target, whole)
    try:
        whole.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # Imported late, since it is slow to load.
        from shutil import copyfileobj

        with whole.open("rb") as source, replacing(path) as file:
            copyfileobj(source, file)
        whole.unlink()


def copy_mode(earlier: Path, path: Path, adding: int = 0) -> None:
    """A save reveals every hand, so a file that was made private must stay so."""
    with suppress(OSError):
        path.chmod(earlier.stat().st_mode | adding)


@contextmanager
def named_after(path: Path) -> Iterator[None]:
    """Make a failure to write name the file that the user asked for."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
