"""All that decides a run's results. A job can be sent to another process."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Literal, Self, TypeAlias

from .. import _core
from .._base.errors import BadValue
from .._base.json_header import json_header
from .._game.rules import Rules, checked_rules
from .._game.saved_options import saved_options
from .._players.model import Model
from .._players.player import (
    Player,
    Seated,
    checked_player_seed,
    for_engine,
    in_a_seat,
    player_name,
)
from ..limits import SEEDS
from .move_rows import MoveRows

RowKind: TypeAlias = Literal["games", "rounds", "moves"] | MoveRows
#: Which entrant holds each seat.
Lineup: TypeAlias = tuple[int, ...]
#: Deal `i` is played once for each lineup in `schedule[i % len(schedule)]`.
Schedule: TypeAlias = tuple[tuple[Lineup, ...], ...]

_MOST_PLAYERS = 255


@dataclass(frozen=True)
class Job:
    rules: Rules
    players: tuple[Player, ...]
    names: tuple[str, ...]
    schedule: Schedule
    deals: int
    #: Deal `i` comes from this seed plus `i`.
    seed: int
    player_seed: int
    #: Never "moves", which is spelled as a `MoveRows`.
    kept: RowKind | None = None
    saves: bool = False
    score_counts: bool = False
    timed: bool = False
    #: Whether a row says who sat where.
    names_seats: bool = False
    #: In a tournament, which pair this is.
    pair: int | None = None
    #: In a comparison, the rules under which each deal is played again.
    after: Rules | None = None

    @classmethod
    def seated(
        cls,
        rules: Rules,
        players: tuple[Player, ...],
        games: int,
        seed: int | None,
        player_seed: int,
        **more: Any,
    ) -> Self:
        """A job in which each player keeps its seat."""
        names, lineup = tuple(map(player_name, players)), tuple(range(len(players)))
        seeds = checked_seed(seed, games), checked_player_seed(player_seed)
        return cls(rules, players, names, ((lineup,),), games, *seeds, **more)

    @property
    def seeds(self) -> range:
        return range(self.seed, self.seed + self.deals)

    @property
    def seats(self) -> int:
        return len(self.schedule[0][0])

    @property
    def is_native(self) -> bool:
        return all(isinstance(player, str | Model) for player in self.players)

    @property
    def wins_a_deal(self) -> int:
        return len(self.schedule[0]) * side_size(self.rules)

    def seats_a_deal(self, entrant: int) -> int:
        return sum(lineup.count(entrant) for lineup in self.schedule[0])

    @property
    def entrants(self) -> list[Seated]:
        named = zip(self.players, self.names, strict=True)
        return [for_engine(player, name, self.player_seed) for player, name in named]

    @property
    def rows(self) -> str | None:
        return "moves" if isinstance(self.kept, MoveRows) else self.kept

    @property
    def move_rows(self) -> MoveRows:
        return self.kept if isinstance(self.kept, MoveRows) else MoveRows()

    @property
    def observations(self) -> int:
        return self.move_rows.observations or 0

    @property
    def valuer(self) -> Seated | None:
        return None if self.move_rows.values is None else for_engine(self.move_rows.values)

    @cached_property
    def widths(self) -> dict[str, int]:
        """The length of each array that a row holds."""
        return self.move_rows._widths(self.rules, self.seats) if self.rows == "moves" else {}


def checked_players(name: str, rules: Rules, players: Iterable[Player]) -> tuple[Player, ...]:
    """The players, with the built-in ones' names in their one spelling."""
    if isinstance(players, str | bytes) or not isinstance(players, Iterable):
        raise TypeError(f"{name} must be a list of players, not {type(players).__name__}")
    given = map(in_a_seat, islice(players, _MOST_PLAYERS + 1))
    named = [(player, player_name(player)) for player in given]
    _core.whole_number(f"len({name})", len(named), 0, _MOST_PLAYERS)
    for player, _ in named:
        if isinstance(player, Model):
            player._native.check_game(rules)
    return tuple(spelled if isinstance(player, str) else player for player, spelled in named)


def checked_seats(rules: Rules, seats: Iterable[Player]) -> tuple[Player, ...]:
    players = checked_players("seats", rules, seats)
    checked_rules(rules).options(len(players))
    return players


def checked_count(name: str, count: int) -> int:
    return _core.whole_number(name, count, 1, SEEDS)


def checked_seed(seed: int | None, count: int) -> int:
    """The first of `count` seeds; drawn, if none is given."""
    if seed is None:
        seed = _core.fresh_seed() % max(SEEDS - count + 1, 1)
    seed = _core.whole_number("seed", seed, 0, SEEDS - 1)
    if seed + count > SEEDS:
        raise BadValue("seeds_run_out", seed=seed, count=count, last=SEEDS - 1)
    return seed


def side_size(rules: Rules) -> int:
    return 2 if rules.options().get("teams") else 1


def fair_share(rules: Rules, seats: int) -> float:
    return side_size(rules) / seats


def provenance(
    rules: Rules, seats: int, seeds: range, player_seed: int, players: Iterable[str]
) -> dict[str, Any]:
    """What every result records of where it came from."""
    is_learned = "learned" in players
    return {
        **json_header(),
        "expert_revision": _core.EXPERT_REVISION,
        **({"learned_revision": _core.LEARNED_REVISION} if is_learned else {}),
        "game": rules.game,
        "options": saved_options(rules, seats),
        "seeds": [seeds.start, seeds.stop - 1],
        "player_seed": player_seed,
    }
