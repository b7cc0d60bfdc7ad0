"""Hard tiles on a table: as WAV bytes, and through a speaker."""

from ._clicks import KINDS, MOST_CLICKS, TAKES, click_times
from ._player import Sounds
from ._wav import wav

__all__ = ["KINDS", "MOST_CLICKS", "TAKES", "Sounds", "click_times", "wav"]
