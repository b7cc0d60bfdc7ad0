"""The keyboard and the display, whether they are a terminal's or pipes."""

import codecs
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import BinaryIO

from rich.console import Console
from rich.text import Text

from ..._strings import printable
from .._streams import Streams

_USUAL_SIZE = os.terminal_size((80, 24))
_NARROWEST, _WIDEST = 20, 120
_LONGEST_LINE = 200


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would exit the process.
        raise BrokenPipeError


class Terminal:
    def __init__(self, streams: Streams, env: Mapping[str, str]) -> None:
        self._out, self._env, self._lines = streams.out, env, _lines(streams.stdin)
        self.streams = streams
        #: Someone is typing and watching.
        self.is_live = streams.stdin.isatty() and streams.out.isatty()
        is_capable = streams.out.isatty() and env.get("TERM") not in ("dumb", "unknown")
        self._console = _Console(
            file=streams.out,
            force_terminal=is_capable,
            force_jupyter=False,
            color_system="standard" if is_capable and not env.get("NO_COLOR") else None,
            no_color=False,
        )
        self._is_private = False

    @property
    def width(self) -> int:
        return min(max(self._size().columns, _NARROWEST), _WIDEST)

    def say(self, *lines: str | Text, style: str = "") -> None:
        self._console.size = self.width, self._size().lines
        for line in lines:
            self._console.print(line if isinstance(line, Text) else Text(line, style))

    def quote(self, line: str) -> None:
        """A line to be copied, so it is not broken."""
        self._out.write(f"  {printable(line)}\n")

    def ask(self) -> str:
        """The next line typed. Raises `EOFError` at the end of the input."""
        self._out.write("> ")
        self._out.flush()
        line = next(self._lines, None)
        if line is None or not self.is_live:
            self._out.write(f"{printable(line or '')}\n")
        if line is None:
            raise EOFError
        return line

    def uncover(self) -> None:
        """What follows is for one person. The alternate screen keeps it out of the scrollback."""
        self._is_private = True
        if self._console.set_alt_screen(True):
            self._console.clear()

    def cover(self) -> None:
        if not self._is_private:
            return
        self._is_private = False
        if self._console.is_alt_screen:
            self._console.clear()
            self._console.set_alt_screen(False)
        elif self._out.isatty():
            self._out.write("\n" * self._size().lines)

    def _size(self) -> os.terminal_size:
        with suppress(OSError, ValueError):
            if self._out.isatty() and all(size := os.get_terminal_size(self._out.fileno())):
                return size
        with suppress(KeyError, ValueError):
            return os.terminal_size((int(self._env["COLUMNS"]), _USUAL_SIZE.lines))
        return _USUAL_SIZE


def _lines(stdin: BinaryIO) -> Iterator[str]:
    chunk, pending = stdin.readline(4096), ""
    is_wide = chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    decoder = codecs.getincrementaldecoder("utf-16" if is_wide else "utf-8-sig")("replace")
    while chunk:
        *whole, pending = (pending[:_LONGEST_LINE] + decoder.decode(chunk)).split("\n")
        yield from (line[:_LONGEST_LINE].rstrip("\r") for line in whole)
        chunk = stdin.readline(4096)
    if pending:
        yield pending[:_LONGEST_LINE].rstrip("\r")
