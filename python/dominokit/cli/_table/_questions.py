"""Asking people: for a move, for a place, and whether to go on."""

from collections.abc import Collection
from typing import TypeAlias

from ..._analyse import analyse
from ..._base.errors import IllegalMove
from ..._core import DRAW, PASS, STOP, Lay, Move
from ..._game.rules import set_of
from ..._game.tiles import Tile
from ..._players.table_game import TableGame
from ..._strings import printable
from ...words import Words
from .._assumed import Assumed
from .._hint import advice_lines
from . import _screen as screen
from ._terminal import Terminal
from ._typed import command_of, read_place, read_tile, tidy

#: A move, a typed line that is still to be answered, or None to read another.
_Answer: TypeAlias = Move | str | None

_SIMPLE_MOVES: dict[str | None, Move] = {"draw": DRAW, "pass": PASS, "stop": STOP}
_MOST_HINTS = 5
_LONGEST_ECHO = 20


class Leave(Exception):
    """The player asked to quit."""


def read(terminal: Terminal, words: Words) -> str:
    """A tidied line. Quitting and help are answered here, since they work at every prompt."""
    while True:
        text = tidy(terminal.ask())
        if command_of(text) == "quit":
            raise Leave
        if command_of(text) != "help":
            return text
        terminal.say(*words.say("terminal.help").splitlines())


def wait_for(terminal: Terminal, words: Words, question: str, answers: Collection[str]) -> str:
    """Ask until one of these commands is typed. "" stands for Enter alone."""
    while True:
        terminal.say(question, style="bold")
        text = read(terminal, words)
        answer = command_of(text, answers) if text else ""
        if answer is not None and answer in answers:
            return answer


class Turn:
    """One move by a person. What may be laid, and why not, is asked of the engine."""

    def __init__(
        self, table_game: TableGame, terminal: Terminal, words: Words, you: int | None
    ) -> None:
        self._table_game, self._terminal, self._words, self._you = table_game, terminal, words, you
        self._view = table_game.game.view(table_game.game.to_play or 0)

    def choose(self, with_board: bool) -> Move:
        self._show(with_board)
        answer: _Answer = None
        while not isinstance(answer, Move):
            answer = self._answer(answer or read(self._terminal, self._words))
        return answer

    def _show(self, with_board: bool) -> None:
        shown = self._words, self._view, self._you, self._terminal.width
        self._terminal.say(*(screen.board(*shown) if with_board else ()), *screen.hand(*shown))
        self._instruct()

    def _instruct(self) -> None:
        self._terminal.say(screen.instruction(self._words, self._view), style="bold")

    def _answer(self, text: str) -> _Answer:
        command, first = command_of(text), self._view.legal_moves()[0]
        if not text and first.tile is None:
            return first
        if command in _SIMPLE_MOVES:
            if self._view.is_legal(_SIMPLE_MOVES[command]):
                return _SIMPLE_MOVES[command]
            self._refuse(_SIMPLE_MOVES[command])
        elif command == "hint":
            self._hint()
        elif command == "look":
            self._show(True)
        elif not text:
            self._instruct()
        else:
            return self._tile_typed(text)
        return None

    def _tile_typed(self, text: str) -> _Answer:
        reading = read_tile(text, screen.playable(self._view), set_of(self._view.rules))
        if reading is None:
            self._object("typo", text=_echo(text))
            self._instruct()
        elif not reading.is_sure:
            self._object("doubt", text=_echo(text), tile=reading.tile)
        elif reading.tile not in self._view.hand:
            self._object("not_held", tile=reading.tile)
        elif names := self._places_for(reading.tile):
            return self._where(reading.tile, names, reading.place)
        else:
            self._refuse_tile(reading.tile)
        return None

    def _places_for(self, tile: Tile) -> dict[int, str]:
        return {
            move.place: self._place_name(move.place)
            for move in self._view.legal_moves()
            if move.tile == tile and move.place is not None
        }

    def _where(self, tile: Tile, names: dict[int, str], text: str) -> _Answer:
        if len(names) == 1 and not (text and self._view.open_ends):
            return Lay(tile, *names)
        while (place := read_place(text, names, self._words)) is None:
            if command_of(text) == "hint":
                self._hint()
            elif text:
                self._object("no_such_place", text=_echo(text))
            self._terminal.say(self._words.say("terminal.where", tile=tile), style="bold")
            self._terminal.say(*screen.places(self._words, self._view, names, self._terminal.width))
            text = read(self._terminal, self._words)
            if not text:
                self._instruct()
                return None
            if read_tile(text, {}, set_of(self._view.rules)):
                return text
        return Lay(tile, place)

    def _hint(self) -> None:
        if self._view.legal_moves()[0].tile is None:
            self._instruct()
            return
        ranked = analyse(self._view, seed=self._table_game.player_seed)[:_MOST_HINTS]
        lines = advice_lines(self._words, self._view, ranked, self._you)
        self._terminal.say(*lines, Assumed().line(self._words))

    def _refuse_tile(self, tile: Tile) -> None:
        ends = self._view.open_ends
        matching = [place for place, end in ends.items() if tile.fits(end)] if ends else [0]
        if matching:
            self._refuse(Lay(tile, matching[0]))
        else:
            self._object("fits_nowhere", tile=tile)

    def _refuse(self, move: Move) -> None:
        try:
            self._table_game.play(move)
        except IllegalMove as error:
            # The engine's message numbers the places, and this table names them.
            details = dict(error.details)
            if "place" in details:
                details["place"] = self._place_name(details["place"])
            if "tile" in details:
                details["tile"] = Tile(details["tile"])
            self._object("refused", cause=self._words.say(f"error.{error.reason}", **details))

    def _place_name(self, place: int) -> str:
        return self._words.place_name(self._view, place, self._you)

    def _object(self, key: str, **values: object) -> None:
        self._terminal.say(self._words.say(f"terminal.{key}", **values), style="yellow")


def _echo(text: str) -> str:
    return printable(text[:_LONGEST_ECHO]) + "..." * (len(text) > _LONGEST_ECHO)
