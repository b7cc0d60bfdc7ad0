"""Stopping a long search from another thread, as Ctrl-C stops one on the main thread."""

from collections.abc import Callable
from contextvars import ContextVar

from .errors import DominoError

#: Whether the work of this context is no longer wanted.
IS_CANCELLED: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=bool)


def stop_if_cancelled() -> None:
    if IS_CANCELLED.get()():
        raise DominoError("request_abandoned")
