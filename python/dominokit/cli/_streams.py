"""Where a command reads and writes."""

import io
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
    """The process's own. They write UTF-8 whatever the locale, as that is what commands read."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Half a surrogate pair comes out as JSON would escape it.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    stdin = sys.stdin.buffer if sys.stdin else io.BytesIO()
    return Streams(stdin, sys.stdout or io.StringIO(), sys.stderr or io.StringIO())
