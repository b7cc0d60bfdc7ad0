"""What a transcript says, as values, and the engine's reading of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .. import _core
from .._base.errors import BadTranscript, DominoError
from .._core import DRAW, PASS, STOP, Move
from .._game.rules import Rules
from .._game.tiles import Tile
from .table import Table

Act = Literal["lay", "draw", "pass", "stop"]
ACTS: dict[Move, Act] = {DRAW: "draw", PASS: "pass", STOP: "stop"}
#: The refusals that a key of the header is to blame for.
_KEYS = {
    "deal_total_count": "totals",
    "deal_partners_differ": "totals",
    "deal_total_too_large": "totals",
    "deal_game_over": "totals",
    "too_few_tiles": "sizes",
    "not_over": "pips",
    "wrong_pips": "pips",
    "wrong_scores": "scores",
    "outranked": "first",
}


class Said(NamedTuple):
    """A move as it was written."""

    act: Act
    seat: int | None = None
    tile: Tile | None = None
    #: The number against which the tile was laid.
    against: int | None = None
    place: int | None = None
    line: int = 0


def said_of(move: Move, seat: int | None, drawn: int | None = None) -> Said:
    tile = move.tile if drawn is None else Tile(drawn)
    return Said(ACTS.get(move, "lay"), seat, tile, place=move.place)


@dataclass
class Account:
    rules: Rules
    table: Table
    #: As play began; None for one that is unknown.
    hands: list[tuple[Tile, ...] | None]
    sizes: list[int]
    round: int = 0
    totals: list[int] | None = None
    leader: int | None = None
    #: The seat that moved first without the right to lead what it liked.
    first: int | None = None
    boneyard: tuple[Tile, ...] = ()
    left_out: tuple[Tile, ...] = ()
    is_shuffled: bool = True
    moves: list[Said] = field(default_factory=list)
    pips: list[int] | None = None
    scores: list[int] | None = None
    #: The line of each key in the header, and the last on which each tile stands there.
    lines: dict[str | int, int] = field(default_factory=dict)

    def set_ending(self, pips: Sequence[int], scores: Sequence[int]) -> None:
        """Tell as much of the result as hidden hands would hide."""
        self.pips = list(pips[: len(self.hands)])
        self.scores = list(scores[: len(self.hands)]) if self.rules.options().get("blank") else None

    def follow(self) -> dict[str, Any]:
        """The engine's `Followed`."""
        hands = zip(self.hands, self.sizes, strict=True)
        try:
            return _core.follow(
                self.rules._native,
                vars(self)
                | {
                    "start": {"round": self.round, "totals": self.totals, "leader": self.leader},
                    "hands": [hand or [None] * size for hand, size in hands],
                    "moves": [said._asdict() for said in self.moves],
                },
            )
        except DominoError as error:
            raise self._in_its_own_words(error) from None

    def _in_its_own_words(self, error: DominoError) -> BadTranscript:
        details = dict(error.details)
        if (said := details.pop("said")) is not None:
            line = self.moves[said].line
        elif error.reason == "no_leader" and self.moves:
            line = self.moves[0].line
        else:
            blamed = _KEYS.get(error.reason, details.get("tile", ""))
            line = self.lines.get(blamed) or self.lines.get("players") or self.lines.get("game", 1)
        if "seat" in details:
            details["name"] = self.table.phrase_for_seat(details["seat"])
        for key in details.keys() & {"place", "one", "other"}:
            details[key] = self.table.phrase_for_place(details[key])
        return BadTranscript(error.reason, **details, line=line)


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Make any refusal a transcript's, at this line."""
    try:
        yield
    except DominoError as error:
        raise BadTranscript(error.reason, **{"line": line} | error.details) from None
