"""Stopping a long search from another thread, as Ctrl-C stops one on the main thread."""

from collections.abc import Callable
from contextvars import ContextVar

from .errors import DominoError

#: Whether the work of this context is no longer wanted.
IS_ABANDONED: ContextVar[Callable[[], bool]] = ContextVar("is_abandoned", default=bool)


def stop_if_abandoned() -> None:
    if IS_ABANDONED.get()():
        raise DominoError("request_abandoned")
