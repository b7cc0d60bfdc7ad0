"""Writing a file so that a crash leaves either the old one or the new one."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from .errors import DominoError


def os_error(number: int, path: str | os.PathLike[str]) -> OSError:
    """Python picks the subclass, such as `PermissionError`, by the number."""
    return OSError(number, os.strerror(number), str(path))


def free_name_beside(path: Path, separator: str) -> Path:
    names = (path.with_stem(f"{path.stem}{separator}{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def checked_path(path: str | os.PathLike[str]) -> Path:
    if not _can_name_a_file(Path(path)):
        raise os_error(errno.EINVAL, path)
    return Path(path)


def writable_path(path: str | os.PathLike[str]) -> Path:
    """The path, checked now so that a long run does not fail at its end."""
    checked = checked_path(path)
    for folder in (checked.parent, _target_of(checked).parent):
        if not folder.is_dir():
            raise os_error(errno.ENOENT, folder)
        if not os.access(folder, os.W_OK):
            raise os_error(errno.EACCES, folder)
    return checked


def has_contents(path: Path) -> bool:
    """Whether replacing it would lose anything."""
    return path.exists() and path.stat().st_size > 0


def check_unused(path: Path, overwrite: bool) -> None:
    if not overwrite and has_contents(path):
        raise DominoError("file_exists", path=str(path))


def _target_of(path: Path) -> Path:
    """The file that writing to `path` replaces. It is never a link, a device or a pipe."""
    target = Path(os.path.realpath(path))
    if target.is_dir():
        raise os_error(errno.EISDIR, path)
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
