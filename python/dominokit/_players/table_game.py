"""A game at a table for people: who sits where, and the save that remembers it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from .. import _core
from .._base.errors import BadSave, DominoError
from .._core import Game, Move
from .._game.rules import Rules
from .._saves.codec import game_of, save_of, to_line
from .._saves.finding import find_save
from .expert import seated_as
from .model import Model
from .player import MOST_PLAYER_SEED, computer_move

#: Stands in `seats` for a person.
HUMAN = "human"


@dataclass(frozen=True)
class TableGame:
    game: Game
    #: `HUMAN` or a built-in player. A save never names code to run.
    seats: tuple[str, ...]
    player_seed: int = 0
    #: For each seat, the file of the model that plays there, if any. The seat itself says
    #: `learned` or `expert`, which plays wherever the file is not loaded.
    model_files: tuple[str | None, ...] = ()

    @classmethod
    def start(
        cls,
        rules: Rules,
        seats: Sequence[str],
        names: Sequence[str] = (),
        seed: int | str | None = None,
        player_seed: int = 0,
    ) -> Self:
        """A new game. Seats past the end of `names` are unnamed."""
        seated = tuple(map(seat_named, seats))
        named = [*names, *[""] * (len(seated) - len(names))]
        computers = [seat != HUMAN for seat in seated]
        return cls(Game(rules, named, seed=seed, computers=computers), seated, player_seed)

    @classmethod
    def decode(cls, save: str | bytes) -> Self:
        """Any save. Where it does not name its computers, they are the game's usual ones."""
        found = find_save(save)
        game = game_of(found)
        found = {key: value for key, value in found.items() if value is not None}
        usual = [
            game.rules._usual_opponent if is_computer else HUMAN for is_computer in game.computers
        ]
        seats = _seats(found.get("seats", usual), game)
        return cls(game, seats, _player_seed(found), _model_files(found, len(seats)))

    def encode(self) -> str:
        table = {"seats": self.seats, "playerSeed": self.player_seed}
        models = {"models": self.model_files} if self.model_files else {}
        return to_line(save_of(self.game) | table | models)

    @property
    def you(self) -> int | None:
        """The seat that is called "you": that of a person who plays alone."""
        people = self.game.people
        return people[0] if len(people) == 1 else None

    @property
    def awaits_computer(self) -> bool:
        return self.game.to_play is not None and self.seats[self.game.to_play] != HUMAN

    def play(self, move: Move | str) -> Self:
        return replace(self, game=self.game.play(move))

    def play_computer(self, models: Mapping[int, Model] | None = None) -> Self:
        """After one move by the computer whose turn it is."""
        seat = self.game.to_play or 0
        model = (models or {}).get(seat)
        player = self.seats[seat] if model is None else seated_as(self.seats[seat], model)
        return self.play(computer_move(self.game, player, player_seed=self.player_seed))

    def again(self) -> Self:
        return replace(self, game=self.game.again())


def seat_named(name: str) -> str:
    return HUMAN if name.strip().lower() in (HUMAN, "you") else _core.builtin_name(name)


def _seats(named: Any, game: Game) -> tuple[str, ...]:
    if not isinstance(named, list) or not all(isinstance(name, str) for name in named):
        raise BadSave("save_seats")
    try:
        seats = tuple(map(seat_named, named))
    except DominoError as error:
        raise BadSave(error.reason, **error.details) from None
    if tuple(seat != HUMAN for seat in seats) != game.computers:
        raise BadSave("save_seats")
    return seats


def _model_files(found: dict[str, Any], seats: int) -> tuple[str | None, ...]:
    """Earlier versions ignored this key, so a value that is not of this form is ignored too."""
    files = found.get("models")
    is_sound = isinstance(files, list) and all(isinstance(file, str | None) for file in files)
    return tuple(files) if is_sound and files and len(files) == seats else ()


def _player_seed(found: dict[str, Any]) -> int:
    seed = found.get("playerseed", 0)
    if type(seed) is not int or not 0 <= seed <= MOST_PLAYER_SEED:
        raise BadSave("save_wants_number", key="playerSeed")
    return seed
