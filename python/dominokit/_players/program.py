"""Another program in a seat: a line of JSON to it for each decision, and a move's text back."""

import json
import os
import shlex
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from hashlib import sha256
from threading import RLock
from typing import TYPE_CHECKING, NoReturn, Self

from .. import _core
from .._base.checks import check_type, checked_fraction
from .._base.errors import BadValue, DominoError
from .._core import Move, Stream, View
from ..limits import LONGEST_ANSWER, MOST_PROGRAM_SECONDS

if TYPE_CHECKING:
    from .process import Process

PREFIX = "exec:"


class ProgramFault(DominoError):
    """What a `Program` raises. Where the game is known, it becomes a `PlayerError`."""


class Program:
    """A player that is another program. It starts for each seat when first asked, with no shell.

    It has `seconds` for each answer. A run stops its own copy; otherwise use `close` or `with`.
    """

    def __init__(self, command: str, *, seconds: float = 10) -> None:
        check_type("command", command, str, "text")
        self._command, self._words = command.strip(), _words_of(command)
        self._seconds = checked_fraction("seconds", seconds, MOST_PROGRAM_SECONDS)
        self.__name__ = PREFIX + self._command
        self._lock = RLock()
        # One process in two seats would see two hands of a deal: a match plays it from each.
        self._running: dict[int, tuple[Process, Callable[[], int | None]]] = {}

    def __call__(self, view: View, rng: Stream) -> Move:
        check_type("view", view, View, "a View")
        return self._choose(0, view, rng)

    def close(self) -> None:
        """Stop the program. It starts again if it is asked again."""
        with self._lock, ExitStack() as stopping:
            for seat in self._running:
                stopping.callback(self._stop, seat)

    def _choose(self, player_seed: int, view: View, _: Stream) -> Move:
        request, seat = _request(view, player_seed), view.seat
        with self._lock:
            process = self._started(seat)
            try:
                answer = process.ask(request, self._seconds)
            except BaseException:
                # Its late answer must not be taken for the next one.
                self._stop(seat)
                raise
            if answer is None:
                self._fail(seat, "program_silent", seconds=f"{self._seconds:g}")
            if not answer:
                self._fail(seat, "program_ended")
            if len(answer) > LONGEST_ANSWER:
                self._fail(seat, "program_line_too_long", most=LONGEST_ANSWER)
            text = answer.decode("utf-8-sig", "replace").strip()
            try:
                return _core.checked_move(view, text)
            except DominoError:
                self._fail(seat, "program_moved_illegally", answer=text[:40])

    def _started(self, seat: int) -> "Process":
        from .process import Process

        if seat not in self._running or not self._running[seat][0].is_ours:
            try:
                process = Process(self._words)
            except OSError as error:
                cause = error.strerror or str(error)
                raise ProgramFault("program_not_started", cause=cause, stderr="") from None
            self._running[seat] = process, weakref.finalize(self, process.stop)
        return self._running[seat][0]

    def _stop(self, seat: int) -> int | None:
        _, stop = self._running.pop(seat)
        return stop()

    def _fail(self, seat: int, reason: str, **details: object) -> NoReturn:
        process, _ = self._running[seat]
        code = self._stop(seat)
        raise ProgramFault(reason, **details, code=code, stderr=process.stderr) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> tuple[str, float]:
        return self._command, self._seconds

    def __setstate__(self, state: tuple[str, float]) -> None:
        Program.__init__(self, state[0], seconds=state[1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Program) and self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash(self._command)

    def __repr__(self) -> str:
        return f"Program({self._command!r}, seconds={self._seconds:g})"


def command_in(name: object) -> str | None:
    """The command in a seat's name such as "exec:./bot"."""
    is_program = isinstance(name, str) and name.lstrip().lower().startswith(PREFIX)
    return str(name).lstrip()[len(PREFIX) :] if is_program else None


def quotes() -> str:
    """What may stand round a word of a command. To Windows, an apostrophe is a letter."""
    return '"' if os.name == "nt" else "\"'"


def _words_of(command: str) -> list[str]:
    reader = shlex.shlex(command, posix=True)
    reader.whitespace_split, reader.commenters, reader.quotes = True, "", quotes()
    if os.name == "nt":
        reader.escape = ""
    try:
        words = list(reader)
        if words and b"\0" not in os.fsencode(command):
            return [os.path.expanduser(words[0]), *words[1:]]
    except ValueError:
        pass
    raise BadValue("not_a_command", value=command[:80])


def _request(view: View, player_seed: int) -> bytes:
    data = view.to_dict()
    seen = json.dumps(data, separators=(",", ":"))
    # A player's stream follows from the deal's seed, which a program could search for.
    seed = int.from_bytes(sha256(f"{player_seed} {seen}".encode()).digest()[:4])
    legal = json.dumps(data["legal_moves"], separators=(",", ":"))
    return f'{{"view":{seen},"legal":{legal},"seed":{seed}}}\n'.encode()
