"""All that decides a run's results. A job can be sent to another process."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self, TypeAlias

from .. import _core
from .._base.json_header import json_header
from .._game.rules import Rules
from .._game.saved_options import saved_options
from .._players.candidates import WantedArrays
from .._players.expert import ModelPlayer
from .._players.player import Player, Seated, for_engine
from ..limits import SEEDS
from .entrants import GivenNames
from .move_rows import MoveRows
from .seeds import SecretSeeds, Seeds, to_record
from .start import Start

RowKind: TypeAlias = Literal["games", "rounds", "moves"]
#: Which entrant holds each seat.
Lineup: TypeAlias = tuple[int, ...]
#: Deal `i` is played once for each lineup in `schedule[i % len(schedule)]`.
Schedule: TypeAlias = tuple[tuple[Lineup, ...], ...]


@dataclass(frozen=True)
class Job:
    rules: Rules
    players: tuple[Player, ...]
    names: tuple[str, ...]
    schedule: Schedule
    seeds: Seeds
    player_seed: int
    rows: RowKind | None
    #: The arrays that rows of moves hold.
    move_rows: MoveRows
    saves: bool = False
    score_counts: bool = False
    timed: bool = False
    #: Whether a row says who sat where.
    names_seats: bool = False
    #: In a tournament, which pair this is.
    pair: int | None = None
    #: In a comparison, the rules under which each deal is played again.
    after: Rules | None = None
    start: Start | None = None
    #: Of the whole run.
    given_names: GivenNames = ()
    #: False for a run that began before rounds had their further columns.
    has_round_details: bool = True

    @classmethod
    def in_their_seats(
        cls, rules: Rules, players: Sequence[Player], names: Sequence[str], **others: Any
    ) -> Self:
        """Unless `others` say otherwise, each deal is played once, and no rows are kept."""
        usual: dict[str, Any] = {
            "schedule": ((tuple(range(len(players))),),),
            "player_seed": 0,
            "rows": None,
            "move_rows": MoveRows(),
        }
        return cls(rules, tuple(players), tuple(names), **usual | others)

    @property
    def origin(self) -> object:
        return self.start and self.start.for_engine()

    @property
    def measures(self) -> bool:
        """Whether each game's row is needed, whichever rows are kept."""
        return self.after is not None or bool(self.start and self.start.first)

    @property
    def deals(self) -> int:
        return len(self.seeds)

    @property
    def seed(self) -> int:
        """The engine numbers the deals from this. With no secret, a deal's number is its seed."""
        return (self.seeds.numbers if isinstance(self.seeds, SecretSeeds) else self.seeds).start

    @property
    def secret(self) -> str | None:
        return self.seeds.secret if isinstance(self.seeds, SecretSeeds) else None

    @property
    def seats(self) -> int:
        return len(self.schedule[0][0])

    @property
    def is_native(self) -> bool:
        return all(isinstance(player, str | ModelPlayer) for player in self.players)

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
    def observations(self) -> int:
        return self.move_rows.observations or 0

    @property
    def valuer(self) -> Seated | None:
        return None if self.move_rows.values is None else for_engine(self.move_rows.values)

    @property
    def move_arrays(self) -> WantedArrays | None:
        return self.move_rows._move_arrays

    @cached_property
    def widths(self) -> dict[str, int]:
        """The length of each array that a row holds."""
        return self.move_rows._widths(self.rules, self.seats) if self.rows == "moves" else {}


def checked_count(name: str, count: int) -> int:
    return _core.whole_number(name, count, 1, SEEDS)


def side_size(rules: Rules) -> int:
    return 2 if rules.options().get("teams") else 1


def fair_share(rules: Rules, seats: int) -> float:
    return side_size(rules) / seats


def provenance(
    rules: Rules,
    seats: int,
    seeds: Seeds,
    player_seed: int,
    players: Iterable[str],
    given_names: GivenNames = (),
) -> dict[str, Any]:
    """What every result records of where it came from."""
    named = dict(given_names)
    is_learned = "learned" in (named.get(name, name) for name in players)
    return {
        **json_header(),
        "expert_revision": _core.EXPERT_REVISION,
        **({"learned_revision": _core.LEARNED_REVISION} if is_learned else {}),
        "game": rules.game,
        "options": saved_options(rules, seats),
        **to_record(seeds),
        "player_seed": player_seed,
        **({"named": named} if named else {}),
    }
