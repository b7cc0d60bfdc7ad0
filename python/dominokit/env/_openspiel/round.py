"""A round in which every tile that is dealt or drawn is a chance event."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from ... import _core
from ..._core import DRAW, Game, Move, Stream, View
from ..._game.records import Deal
from ..._game.rules import Rules
from ..._game.tiles import Tile
from .._episodes import EpisodeSettings


@dataclass(frozen=True)
class Round:
    rules: Rules
    seats: int
    settings: EpisodeSettings
    #: As `Deal` takes them: the round, which sets the hub, and the leader.
    start: dict[str, Any]
    #: Each seat's whole hand in turn, and then the draws.
    dealt_tiles: tuple[Tile, ...] = ()
    #: None until the hands are dealt. Its boneyard is in no particular order.
    game: Game | None = None
    #: The seat to play has chosen to draw, and chance has yet to say what.
    is_drawing: bool = False
    returns: tuple[float, ...] = ()

    @cached_property
    def hand_size(self) -> int:
        return self.rules.hand_size(self.seats)

    @property
    def awaits_chance(self) -> bool:
        return self.game is None or self.is_drawing

    @property
    def undealt_tiles(self) -> list[Tile]:
        tiles, taken = (
            _core.dealable(self.rules._native, self.start["round"]),
            set(self.dealt_tiles),
        )
        return [tile for tile in tiles if tile not in taken]

    def hand_as_dealt(self, seat: int) -> list[Tile]:
        return sorted(self.dealt_tiles[seat * self.hand_size :][: self.hand_size])

    def draws(self) -> Iterator[tuple[int, int | None, Tile]]:
        """Each draw's place among the moves, its seat and its tile."""
        history = self.game.history if self.game else ()
        draws = ((at, event.seat) for at, event in enumerate(history) if event.move == DRAW)
        for draw, tile in zip(draws, self.dealt_tiles[self.seats * self.hand_size :], strict=True):
            yield *draw, tile

    def after_chance(self, tile: Tile) -> Self:
        after, dealt = (
            replace(self, dealt_tiles=(*self.dealt_tiles, tile)),
            self.seats * self.hand_size,
        )
        if len(after.dealt_tiles) < dealt:
            return after
        hands = map(after.hand_as_dealt, range(self.seats))
        deal = Deal(hands, [*after.dealt_tiles[dealt:], *after.undealt_tiles], **self.start)
        game = Game(self.rules, self.seats, seed=0, deal=deal, moves=self.game and self.game.moves)
        after = replace(after, game=game, is_drawing=False)
        return after._after(game, DRAW) if self.is_drawing else after

    def after_move(self, move: Move) -> Self:
        assert self.game
        return replace(self, is_drawing=True) if move == DRAW else self._after(self.game, move)

    def _after(self, game: Game, move: Move) -> Self:
        if (after := game.play(move)).phase == "playing":
            return replace(self, game=after)
        _, paid = _core.play_episode(game, self.settings, ([], 0), move)
        # OpenSpiel wants a sum nearer to 0 than 32 bits give.
        mean = sum(paid) / self.seats
        return replace(self, game=after, returns=tuple(each - mean for each in paid))

    def __deepcopy__(self, _: object) -> Self:
        return self


def imagined_events(view: View, rng: Stream, is_drawing: bool = False) -> Iterator[Tile | Move]:
    """A deal and the moves of the view's round, with hidden tiles that agree with the view."""
    position, seats = view.sample(rng), range(len(view.players))
    while is_drawing and not position.is_legal(DRAW):
        position = view.sample(rng)
    views = (view if seat == view.seat else position.view(seat) for seat in seats)
    taken = [iter(_core.tiles_received(each)) for each in views]
    for tiles in taken:
        yield from (next(tiles) for _ in range(view.rules.hand_size(len(seats))))
    history = view.history
    begun = max((at for at, event in enumerate(history, 1) if event.seat is None), default=0)
    for event in history[begun:]:
        yield event.move
        if event.move == DRAW:
            yield next(taken[event.seat or 0])
    yield from [DRAW] * is_drawing
