"""Playing the sounds, without making the caller wait."""

import os
import threading
import weakref
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, TypeAlias

from .._base.checks import check_type, checked_flag
from ._clicks import checked_kind, click_times, milliseconds, up_to

if TYPE_CHECKING:
    from ._stage import Stage

Recording: TypeAlias = bytes | str | os.PathLike[str]


@dataclass
class _Level:
    """Apart from the player, so that the audio thread does not keep a forgotten one alive."""

    volume: float = 0
    muted: bool = False

    def gain(self) -> float:
        return 0 if self.muted else self.volume


class Sounds:
    """Plays through the default speaker. With none, or without miniaudio, it is silent.

    `recordings` replaces kinds with a file's bytes or path, or a list of them as takes.
    """

    def __init__(
        self,
        recordings: Mapping[str, Recording | Sequence[Recording]] | None = None,
        *,
        muted: bool = False,
        volume: float = 0.6,
    ) -> None:
        check_type("recordings", recordings, Mapping | None, "a mapping")
        self._recordings = {
            checked_kind(kind): _takes(given) for kind, given in (recordings or {}).items()
        }
        self._level = _Level()
        self.muted, self.volume = muted, volume
        self._lock = threading.Lock()
        self._worker: ThreadPoolExecutor | None = None
        self._stage: Stage | None = None
        self._is_closed = self._has_failed = False

    @property
    def muted(self) -> bool:
        return self._level.muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._level.muted = checked_flag("muted", muted)

    @property
    def volume(self) -> float:
        """From 0 to 1. A change applies to sounds already playing."""
        return self._level.volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._level.volume = up_to("volume", volume, 1)

    def play(self, kind: str, count: int = 1, gap: float = 85, delay: float = 0) -> None:
        """Start `count` clicks, `gap` milliseconds apart, after `delay`. It returns at once."""
        kind, delay = checked_kind(kind), milliseconds("delay", delay)
        times = [delay + at for at in click_times(count, gap)]
        with self._lock:
            if self._is_closed or self._has_failed or not times or not self._level.gain():
                return
            self._worker = self._worker or ThreadPoolExecutor(1, "dominokit-sounds")
            # An interpreter that is exiting takes no more work.
            with suppress(RuntimeError):
                self._worker.submit(self._start, kind, times)

    def close(self) -> None:
        """Stop, and give the speaker back. Later calls to `play` are silent."""
        with self._lock:
            self._is_closed = True
        if self._worker:
            self._worker.shutdown()
        if self._stage:
            self._release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _start(self, kind: str, times: list[float]) -> None:
        if self._stage is None and not self._has_failed:
            self._open()
        if self._stage:
            self._stage.play(kind, times)

    def _open(self) -> None:
        try:
            from ._stage import Stage

            self._stage = Stage(self._recordings, self._level.gain)
        except Exception:
            self._has_failed = True
        else:
            # Also at exit: the audio thread must not call into an interpreter that is going away.
            self._release = weakref.finalize(self, self._stage.close)


def _takes(given: Recording | Sequence[Recording]) -> tuple[Recording, ...]:
    takes = tuple(given) if isinstance(given, list | tuple) else (given,)
    for take in takes:
        check_type("a recording", take, bytes | str | os.PathLike, "bytes or a path")
    return takes
