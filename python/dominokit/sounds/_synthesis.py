"""The samples. A struck object rings at a few frequencies, each dying away at its own pace."""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.random import RandomState
from numpy.typing import NDArray

from ._clicks import KINDS, RATE

Samples: TypeAlias = NDArray[np.float32]
_Signal: TypeAlias = NDArray[np.float64]
#: Hertz, strength, and the milliseconds in which it falls to 1/e.
_Modes: TypeAlias = tuple[tuple[float, float, float], ...]

# A small stiff bar rings high and briefly, at no harmonic ratios. A table top is low and longer.
_TILE: _Modes = ((2300, 0.7, 5), (3450, 1, 4), (4900, 0.8, 3), (6700, 0.5, 2), (9200, 0.3, 1.2))
_TABLE: _Modes = ((175, 0.7, 20), (310, 1, 15), (520, 0.8, 11), (830, 0.6, 8), (1290, 0.4, 5))
_STRIKE_SECONDS = 0.12
_FADE_SECONDS = 0.01


@cache
def samples(kind: str, take: int) -> Samples:
    # RandomState's stream is frozen, so that upgrading NumPy changes no take.
    rng = RandomState([KINDS.index(kind), take])
    make, peak = _RECIPES[kind]
    signal = make(rng)
    fade = _frames(_FADE_SECONDS)
    signal[-fade:] *= np.linspace(1, 0, fade)
    made: Samples = (signal * peak / np.abs(signal).max()).astype(np.float32)
    made.flags.writeable = False
    return made


def _lay(rng: RandomState) -> _Signal:
    """One edge lands, and then the tile falls flat."""
    signal = _silence(0.16)
    _add(signal, 0, _strike(rng, tile=1, table=0.55))
    _add(signal, rng.uniform(0.012, 0.024), 0.3 * _strike(rng, tile=1, table=0.3))
    return signal


def _draw(rng: RandomState) -> _Signal:
    """A tile clips its neighbour, slides, and is stood up."""
    signal, slide = _silence(0.24), rng.uniform(0.1, 0.13)
    _add(signal, 0, _strike(rng, tile=1, table=0.1))
    _add(signal, 0.005, 0.07 * _scrape(rng, slide))
    _add(signal, slide, 0.55 * _strike(rng, tile=1, table=0.25))
    return signal


def _knock(rng: RandomState) -> _Signal:
    """Two raps on the table, which is how a player passes."""
    signal = _silence(0.3)
    _add(signal, 0, _strike(rng, tile=0.2, table=1))
    _add(signal, rng.uniform(0.135, 0.165), 0.8 * _strike(rng, tile=0.2, table=1))
    return signal


def _shuffle(rng: RandomState) -> _Signal:
    """Tiles stirred face down, running into each other."""
    signal, stirred = _silence(1.1), 1.0
    _add(signal, 0, 0.05 * _scrape(rng, stirred))
    _add(signal, 0, 0.6 * _strike(rng, tile=1, table=0.15))
    for at in rng.uniform(0.02, stirred, 60):
        swell = 0.4 + 0.6 * np.sin(np.pi * at / stirred)
        _add(signal, at, swell * rng.uniform(0.35, 1) ** 2 * _strike(rng, tile=1, table=0.15))
    return signal


_RECIPES = {
    "shuffle": (_shuffle, 0.6),
    "draw": (_draw, 0.5),
    "lay": (_lay, 0.8),
    "knock": (_knock, 0.8),
}


def _strike(rng: RandomState, tile: float, table: float) -> _Signal:
    time = np.arange(_frames(_STRIKE_SECONDS), dtype=np.float64) / RATE
    crack = _noise(rng, len(time), 1200, 11_000) * np.exp(-time / 0.0012)
    ringing = tile * (_ring(rng, time, _TILE) + 0.5 * crack) + table * _ring(rng, time, _TABLE)
    struck: _Signal = ringing * (1 - np.exp(-time / 0.0001))
    return struck


def _ring(rng: RandomState, time: _Signal, modes: _Modes) -> _Signal:
    pitch, signal = rng.uniform(0.88, 1.12), np.zeros(len(time))
    for hertz, strength, decay in modes:
        tone = np.sin(2 * np.pi * hertz * pitch * rng.uniform(0.96, 1.04) * time)
        signal += rng.choice([-1, 1]) * strength * tone * np.exp(-time * 1000 / decay)
    return signal / sum(strength for _, strength, _ in modes)


def _scrape(rng: RandomState, seconds: float) -> _Signal:
    frames = _frames(seconds)
    return 0.5 * _noise(rng, frames, 700, 4500) * np.hanning(frames)


def _noise(rng: RandomState, frames: int, low: float, high: float) -> _Signal:
    hertz = np.fft.rfftfreq(frames, 1 / RATE)
    band = (hertz / low) ** 2 / (1 + (hertz / low) ** 2) / (1 + (hertz / high) ** 4)
    noise = np.fft.irfft(np.fft.rfft(rng.standard_normal(frames)) * band, frames)
    scaled: _Signal = noise / noise.std()
    return scaled


def _add(signal: _Signal, at: float, sound: _Signal) -> None:
    room = signal[_frames(at) :][: len(sound)]
    room += sound[: len(room)]


def _silence(seconds: float) -> _Signal:
    return np.zeros(_frames(seconds))


def _frames(seconds: float) -> int:
    return round(seconds * RATE)
