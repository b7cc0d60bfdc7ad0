"""The view or the game from which each game of a run goes on."""

import json
from dataclasses import dataclass
from hashlib import sha256
from itertools import takewhile
from typing import Self

from .. import _core
from .._base.checks import check_type, checked_flag
from .._base.errors import BadValue
from .._core import DRAW, NEXT, Game, Move, Position, View
from .._game.records import Deal
from .._game.rules import Rules
from .._players.model import Model
from .._players.search import Assumed, assumed
from .._saves.codec import encode


@dataclass(frozen=True)
class Start:
    source: View | Game
    infer: bool = True
    #: It has the beliefs, in place of `learned`.
    model: Model | None = None
    #: A move that each game begins with.
    first: Move | None = None

    @classmethod
    def checked(cls, source: View | Game, infer: bool, rules: Rules, seats: int) -> Self:
        check_type("start", source, View | Game, "a View or a Game")
        if len(source.players) != seats:
            raise BadValue("start_has_other_seats", seats=seats, players=len(source.players))
        if (source.rules.game, source.rules.options(seats)) != (rules.game, rules.options(seats)):
            raise BadValue("start_has_other_rules", value=repr(source.rules))
        if source.phase == "finished":
            raise BadValue("game_over")
        return cls(source, checked_flag("infer", infer))

    @property
    def has_moves(self) -> bool:
        """False for a position that was given without them."""
        return isinstance(self.source, Game) or not _core.setting(self.source)

    def for_engine(self) -> tuple[View | Game, Assumed, Move | None]:
        return self.source, assumed(self.model, self.infer), self.first

    def digest(self) -> str:
        """It differs for a start that would give other games."""
        if isinstance(self.source, Game):
            facts: object = encode(self.source)
        else:
            facts = [self.source.to_dict(), self.infer and _core.LEARNED_REVISION]
        return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def game_from(beginning: Position, seed: int | str, moves: str) -> Game:
    """A game dealt so as to reach `beginning` in its first round, and then played by `moves`."""
    seats = range(len(beginning.hands))
    view, received = beginning.view(0), [_core.tiles_received(beginning.view(s)) for s in seats]
    start, opening = _core.dealings(view)[-1]
    sized = list(zip(received, opening["hand_sizes"], strict=False))
    events = list(takewhile(lambda event: event.move != NEXT, reversed(view.history)))[::-1]
    draws = [iter(tiles[size:]) for tiles, size in sized]
    drawn = [next(draws[event.seat or 0]) for event in events if event.move == DRAW]
    # The hub is in no hand by now, so nothing else would show who found it.
    start |= {} if view.hub is None else {"leader": opening["leader"]}
    deal = Deal([tiles[:size] for tiles, size in sized], [*drawn, *beginning.boneyard], **start)
    played = ",".join(filter(None, [*(str(event.move) for event in events), moves]))
    computers = [True] * len(seats)
    return Game(view.rules, len(seats), seed=seed, computers=computers, deal=deal, moves=played)
