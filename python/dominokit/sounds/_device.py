"""All that is asked of miniaudio: a speaker, and decoding."""

import ctypes
import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from .._base.extras import require
from ._clicks import RATE
from ._synthesis import Samples

#: miniaudio's default of 200 would be heard as a lag.
_PERIOD_MILLISECONDS = 30
# NULL plays to nobody, and JACK prints to standard error when it has no server.
_UNWANTED_BACKENDS = ("NULL", "CUSTOM", "JACK")


def open_speaker(render: Callable[[int], Samples]) -> Callable[[], None]:
    """Play what `render(frames)` gives, until the function returned is called."""
    miniaudio = require("miniaudio", "sound")
    with _quiet_alsa():
        device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MILLISECONDS,
            backends=_backends(miniaudio),
            app_name="dominokit",
        )
        blocks = _blocks(render)
        next(blocks)
        device.start(blocks)
    close: Callable[[], None] = device.close
    return close


def decoded(recording: bytes | str | os.PathLike[str]) -> Samples | None:
    """A recording's samples, or None if it cannot be read or is empty."""
    miniaudio = require("miniaudio", "sound")
    try:
        data = recording if isinstance(recording, bytes) else Path(recording).read_bytes()
        sound = miniaudio.decode(data, miniaudio.SampleFormat.FLOAT32, 1, RATE)
    except (OSError, ValueError, miniaudio.MiniaudioError):
        return None
    samples = np.array(sound.samples, np.float32)
    return samples if len(samples) and np.isfinite(samples).all() else None


def _backends(miniaudio: Any) -> list[Any]:
    # The enumeration is in miniaudio's order of preference.
    enabled = miniaudio.get_enabled_backends()
    return [
        each
        for each in miniaudio.Backend
        if each in enabled and each.name not in _UNWANTED_BACKENDS
    ]


def _blocks(render: Callable[[int], Samples]) -> Generator[bytes, int, None]:
    frames = yield b""
    while True:
        frames = yield render(frames).tobytes()


@contextmanager
def _quiet_alsa() -> Iterator[None]:
    """ALSA prints each device that it fails to open. This stops it, for this thread only."""
    set_handler = _alsa_handler_setter()
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    before = set_handler(ctypes.cast(ignore, ctypes.c_void_p))
    try:
        yield
    finally:
        set_handler(before)


def _alsa_handler_setter() -> Callable[[Any], Any]:
    if sys.platform == "linux":
        try:
            setter = ctypes.CDLL("libasound.so.2").snd_lib_error_set_local
        except (OSError, AttributeError):
            pass
        else:
            setter.argtypes, setter.restype = [ctypes.c_void_p], ctypes.c_void_p
            return setter
    return lambda handler: None
