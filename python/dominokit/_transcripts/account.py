"""What a transcript says, as values, and the engine's reading of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .. import _core
from .._base.errors import BadTranscript, DominoError
from .._core import DRAW, PASS, STOP, Move, View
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
    "pips_unproved": "pips",
    "scores_need_pips": "scores",
    "wrong_scores": "scores",
    "outranked": "first",
    "outweighed": "first",
    "lead_held_elsewhere": "first",
    "ends_count": "ends",
    "ends_not_the_lines": "ends",
    "count_needs_line": "ends",
    "no_chain": "ends",
    "line_broken": "line",
    "spinner_unknown": "line",
    "tiles_do_not_add_up": "sizes",
    "pile_is_fixed": "pile",
    "no_such_position": "lacks",
}


class ToldMove(NamedTuple):
    """A move as it was written."""

    act: Act
    seat: int | None = None
    tile: Tile | None = None
    #: The number against which the tile was laid.
    against: int | None = None
    place: int | None = None
    line: int = 0


class ToldEnding(NamedTuple):
    """A word such as "blocked" or "domino" after the moves."""

    is_blocked: bool
    seat: int | None = None
    line: int = 0


def told_move(move: Move, seat: int | None, drawn: int | None = None) -> ToldMove:
    tile = move.tile if drawn is None else Tile(drawn)
    return ToldMove(ACTS.get(move, "lay"), seat, tile, place=move.place)


@dataclass
class Account:
    rules: Rules
    table: Table
    #: As play began; None for one that is unknown.
    hands: list[tuple[Tile, ...] | None]
    sizes: list[int]
    round: int = 0
    totals: list[int] | None = None
    carried: int = 0
    leader: int | None = None
    #: The seat that moved first without the right to lead what it liked.
    first: int | None = None
    boneyard: tuple[Tile, ...] = ()
    left_out: tuple[Tile, ...] = ()
    is_shuffled: bool = True
    moves: list[ToldMove] = field(default_factory=list)
    ending: ToldEnding | None = None
    #: Whether a block is to be taken on trust, since hidden hands keep it from being seen.
    is_blocked: bool = False
    #: By seat, the tiles still held, where those were given in place of the hand as dealt.
    holdings: dict[int, tuple[Tile, ...]] = field(default_factory=dict)
    #: The engine's `Setting`, for a position without its moves. The hands are then those held.
    setting: dict[str, Any] | None = None
    pips: list[int] | None = None
    scores: list[int] | None = None
    #: The line of each key in the header, and the last on which each tile stands there.
    lines: dict[str | int, int] = field(default_factory=dict)

    def set_ending(self, pips: Sequence[int], scores: Sequence[int]) -> None:
        """Tell as much of the result as hidden hands would hide."""
        self.pips = list(pips[: len(self.hands)])
        self.scores = list(scores[: len(self.hands)]) if self.rules.options().get("blank") else None

    @property
    def awaits_first_tile(self) -> bool:
        return not self.moves and not self.setting

    def resolve(self) -> tuple[dict[str, Any], list[View]]:
        """The engine's `Resolved`, and each seat's record."""
        hands = zip(self.hands, self.sizes, strict=True)
        account = vars(self) | {
            "start": {key: vars(self)[key] for key in ("round", "totals", "leader", "carried")},
            "hands": [hand or [None] * size for hand, size in hands],
            "moves": [told._asdict() for told in self.moves],
        }
        try:
            return _core.resolve_account(
                self.rules, self.table.names, self.table.computers, account
            )
        except DominoError as error:
            raise self._with_line_and_names(error) from None

    def _with_line_and_names(self, error: DominoError) -> BadTranscript:
        details = dict(error.details)
        if (at := details.pop("at")) is not None:
            line = self.moves[at].line
        elif error.reason == "no_leader" and self.moves:
            line = self.moves[0].line
        elif error.reason == "not_blocked" and self.ending:
            line = self.ending.line
        else:
            blamed = _KEYS.get(error.reason, details.get("tile", details.get("option", "")))
            blamed = details.get("key", blamed)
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
