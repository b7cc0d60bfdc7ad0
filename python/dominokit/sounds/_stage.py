"""What a player opens at its first sound: the speaker, the mixer and the takes."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle

from . import _device
from ._clicks import TAKES
from ._mixer import Mixer
from ._synthesis import Samples, samples


class Stage:
    def __init__(
        self,
        recordings: Mapping[str, Sequence[bytes | str | os.PathLike[str]]],
        volume: Callable[[], float],
    ) -> None:
        self._recordings = recordings
        self._takes: dict[str, Iterator[Samples]] = {}
        self._mixer = mixer = Mixer()
        self.close = _device.open_speaker(lambda frames: mixer.render(frames, volume()))

    def play(self, kind: str, times: Sequence[float]) -> None:
        if kind not in self._takes:
            self._takes[kind] = cycle(self._load(kind))
        self._mixer.add([(at, next(self._takes[kind])) for at in times])

    def _load(self, kind: str) -> list[Samples]:
        theirs = map(_device.decoded, self._recordings.get(kind, ()))
        usable = [take for take in theirs if take is not None]
        return usable or [samples(kind, take) for take in range(TAKES)]
