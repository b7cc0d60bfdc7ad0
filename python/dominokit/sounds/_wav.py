"""A sound as the bytes of a file."""

import io
import wave

from .. import _core
from ._clicks import RATE, TAKES, checked_kind


def wav(kind: str, take: int = 0) -> bytes:
    """One take of a sound, as a mono 16-bit WAV file."""
    kind, take = checked_kind(kind), _core.whole_number("take", take, 0, TAKES - 1)
    # Imported late, so that a silent table does not wait for NumPy.
    from ._synthesis import samples

    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((samples(kind, take) * 32767).round().astype("int16").tobytes())
    return file.getvalue()
