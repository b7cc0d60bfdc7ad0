"""Sounds that overlap, summed into one stream."""

import threading

import numpy as np

from ._clicks import RATE
from ._synthesis import Samples

#: Above this a sum is bent towards 1, so that it never clips.
_KNEE = 0.8


class Mixer:
    """One thread may add sounds while another renders."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._now = 0
        self._voices: list[tuple[int, Samples]] = []

    def add(self, timed: list[tuple[float, Samples]]) -> None:
        """Start each sound so many milliseconds from now."""
        with self._lock:
            self._voices += [(self._now + round(at * RATE / 1000), sound) for at, sound in timed]

    def render(self, frames: int, volume: float) -> Samples:
        """The stream's next frames."""
        block = np.zeros(frames, np.float32)
        with self._lock:
            for start, sound in self._voices:
                room = block[max(start - self._now, 0) :]
                part = sound[max(self._now - start, 0) :][: len(room)]
                room[: len(part)] += part
            self._now += frames
            self._voices = [
                (at, sound) for at, sound in self._voices if at + len(sound) > self._now
            ]
        block *= volume
        loud, spare = np.abs(block) > _KNEE, 0.99 - _KNEE
        excess = np.abs(block[loud]) - _KNEE
        block[loud] = np.sign(block[loud]) * (_KNEE + spare * np.tanh(excess / spare))
        return block
