"""Hard tiles on a table: as WAV bytes, and through a speaker."""

from .._base.public_paths import publish as _publish
from ._clicks import KINDS, MOST_CLICKS, TAKES, click_times
from ._player import Sounds
from ._wav import wav

__all__ = ["KINDS", "MOST_CLICKS", "TAKES", "Sounds", "click_times", "wav"]


_publish(__name__, map(globals().get, __all__))
