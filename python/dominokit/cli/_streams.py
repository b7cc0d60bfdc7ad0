"""Where a command reads and writes."""

import codecs
import io
import json
import sys
from contextlib import suppress
from typing import BinaryIO, NamedTuple, TextIO


class Streams(NamedTuple):
    stdin: BinaryIO
    out: TextIO
    err: TextIO

    def note(self, line: str) -> None:
        # After a hang-up there is no terminal, but results may still have a file to go to.
        with suppress(OSError):
            self.err.write(f"{line}\n")


def process_streams() -> Streams:
    """The process's own, made to survive a console that cannot show every character."""
    codecs.register_error("dominokit", _escaped)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="dominokit")
    stdin = sys.stdin.buffer if sys.stdin else io.BytesIO()
    return Streams(stdin, sys.stdout or io.StringIO(), sys.stderr or io.StringIO())


def _escaped(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    # JSON's escapes, so that JSON output stays valid. A tile's dash reads better as a hyphen.
    text = error.object[error.start : error.end].replace("–", "-")
    return json.dumps(text)[1:-1], error.end
